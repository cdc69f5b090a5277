//! What the regulars say, now and then. A remark is chosen from the table, the hand's number and how
//! the hand ended, so every page shows the same one, and it can tell nothing of a card.

use pete_shared::{
    ids::{HandNo, TableId},
    table::BOT_NAMES,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    Won,
    WonBig,
    Lost,
    KnockedOut,
}

/// For each regular, in the order of their names, and then for each [`Fortune`].
const LINES: [[&[&str]; 4]; BOT_NAMES.len()] = [
    [
        &["Thank you, dears.", "That will do nicely.", "Forty years of bridge, you know."],
        &["I shall need a bigger handbag.", "Well! Tea is on me."],
        &["Nicely done, dear.", "One can’t win them all.", "I’ll remember that."],
        &["And that is my bus.", "Mind my chair, would you?"],
    ],
    [
        &["Next!", "Keep ’em coming.", "Who’s next, then?"],
        &["Now we’re playing!", "Somebody fetch a wheelbarrow."],
        &["Enjoy it. It’s a loan.", "Again. Deal again.", "That only makes me louder."],
        &["I’ll be back. Don’t move.", "Went out swinging."],
    ],
    [
        &["Oh, is that for me?", "How lovely.", "Patience, darling."],
        &["I may faint. Stack them first.", "Champagne, I think."],
        &["C’est la vie.", "It was worth it for the company.", "How very dramatic."],
        &["I always leave before the last dance.", "Au revoir, my loves."],
    ],
    [
        &["Mm.", "Noted.", "That’ll do."],
        &["Worth the wait.", "Good evening, after all."],
        &["Hm.", "So it goes.", "I’ll wait."],
        &["Good night.", "I’ve said enough."],
    ],
    [
        &["Ooh, mine!", "Every little helps!", "One for the jam jar."],
        &["Wait till I tell my sister!", "I can’t even count that high!"],
        &["Aw, biscuits.", "Still having fun!", "Good for you, honestly!"],
        &["Save me a seat!", "Best night out in ages."],
    ],
    [
        &["Bada bing.", "Push ’em over here.", "Pleasure doing business."],
        &["That’s a Rocco-sized pot.", "Dinner’s on Rocco!"],
        &["Pocket change.", "Hey, I like your nerve.", "Don’t spend it all at once."],
        &["Go big, go home. I did both.", "Tell Ma I was winning."],
    ],
];

/// Usually nothing.
pub fn remark(
    regular: &str,
    fortune: Fortune,
    table: TableId,
    hand: HandNo,
) -> Option<&'static str> {
    let (lines, name) = LINES.iter().zip(BOT_NAMES).find(|(_, name)| regular.starts_with(name))?;
    let lines: &[&str] = lines.get(fortune as usize)?;
    let stir = |sum: u32, part: u32| (sum.rotate_left(13) ^ part).wrapping_mul(0x9e37_79b1);
    let letters = table.as_str().bytes().chain(name.bytes()).map(u32::from);
    let roll = (letters.fold(hand.0, stir) >> 8) as usize;
    let one_in: usize = if matches!(fortune, Fortune::Won | Fortune::Lost) { 10 } else { 2 };
    lines.get(roll / one_in % lines.len()).copied().filter(|_| roll.is_multiple_of(one_in))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn remarks_are_rare_and_each_regular_has_their_own() {
        let table: TableId = "Hn4vB7sLp2Ye".parse().unwrap();
        let mut heard = BTreeSet::new();
        for name in BOT_NAMES {
            let said =
                (1..=1000).filter_map(|hand| remark(name, Fortune::Won, table, HandNo(hand)));
            let said: Vec<&str> = said.collect();
            assert!((70..130).contains(&said.len()), "{name} spoke {} times", said.len());
            heard.extend(said);
        }
        assert_eq!(heard.len(), 3 * BOT_NAMES.len());
        assert!((1..100).all(|hand| remark("Ana", Fortune::WonBig, table, HandNo(hand)).is_none()));
    }
}
