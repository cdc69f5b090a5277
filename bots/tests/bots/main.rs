mod abstraction;
mod files;
mod play;
mod push_fold;
mod training;
mod variants;

use pete_shared::cards::Card;

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().filter_map(|card| card.parse().ok()).collect()
}
