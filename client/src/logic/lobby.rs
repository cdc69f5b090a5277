//! The lobby's order, which holds still so that a row never moves under a thumb.

/// `fresh` in the order that `shown` had, with newcomers after.
pub fn keep_order<T, K: PartialEq>(
    shown: &[T],
    mut fresh: Vec<T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    fresh
        .sort_by_key(|row| shown.iter().position(|old| key(old) == key(row)).unwrap_or(usize::MAX));
    fresh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_keep_their_order_and_new_ones_go_last() {
        assert_eq!(keep_order(&[1, 2, 3], vec![5, 3, 4, 1], |&row| row), [1, 3, 5, 4]);
    }
}
