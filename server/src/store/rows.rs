//! One statement for many rows. A statement costs far more to send than a row does to write.

use super::{Db, StoreError, columns::Bind, db::Query};

const MOST_ROWS: usize = 128;
/// Past this many, rows go in multiples of it, so that few statements need to stay prepared.
const STRIDE: usize = 8;

/// SQL in which `$ROWS` stands for the rows of a `VALUES` list, each of `N` values.
pub(super) struct Statement<const N: usize>(pub &'static str);

/// Takes the values of one row.
pub(super) struct Slots<const N: usize>(Query);

pub(super) struct BoundRow(Query);

impl<const N: usize> Slots<N> {
    pub fn fill(self, values: [&dyn Bind; N]) -> BoundRow {
        BoundRow(values.iter().fold(self.0, |query, value| value.bind_to(query)))
    }
}

impl<const N: usize> Statement<N> {
    fn for_rows(&self, count: usize, db: &Db<'_, '_>) -> Query {
        let rows = if db.is_postgres() {
            let row = |row: usize| (1..=N).map(|n| format!("${}", row * N + n)).collect::<Vec<_>>();
            (0..count).map(|place| format!("({}),", row(place).join(","))).collect()
        } else {
            // SQLite looks a numbered parameter up by scanning them all.
            format!("({}?),", "?,".repeat(N - 1)).repeat(count)
        };
        db.query(self.0.replace("$ROWS", rows.trim_end_matches(',')).into(), &[])
    }
}

impl Db<'_, '_> {
    /// Answers how many rows were changed.
    pub(super) async fn execute_rows<T: Sync, const N: usize>(
        &mut self,
        statement: Statement<N>,
        mut rows: &[T],
        values: impl Fn(&T, Slots<N>) -> BoundRow + Send,
    ) -> Result<u64, StoreError> {
        let mut changed = 0;
        while !rows.is_empty() {
            let count = rows.len().min(MOST_ROWS);
            let (now, later) =
                rows.split_at(if count < STRIDE { count } else { count / STRIDE * STRIDE });
            let fill = |query: Query, row: &T| values(row, Slots(query)).0;
            let query = now.iter().fold(statement.for_rows(now.len(), self), fill);
            changed += self.run(query).await?;
            rows = later;
        }
        Ok(changed)
    }
}
