//! The lobby: the public tables, and opening a new one.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{NightRef, TableRef, TournamentRef},
    protocol::{Action, AnyGame, PlayerState, SitRequest, TableSummary},
    table::BuyIn,
};
use ratatui::{style::Stylize, text::Line};

use super::{choice::{Choice, Does, list_keys, menu}, tournament};

pub fn lines(tables: &[TableSummary]) -> Vec<Line<'static>> {
    let row = |(key, table): (char, &TableSummary)| {
        let offer = table.game.offer();
        let stakes = offer.level(&table.tier).map(|level| level.stakes()).unwrap_or_default();
        let name = table.name.clone().unwrap_or_else(|| format!("{}'s table", table.host_name));
        let paused = if table.paused { " (paused)" } else { "" };
        let row = format!(
            "  {:<10} {stakes:<22} {} of {}  {name}{paused}",
            offer.title, table.humans, table.seats
        );
        Line::from(vec![key.to_string().yellow().bold(), row.into()])
    };
    match tables {
        [] => vec!["Nobody is playing yet. Open a table.".into()],
        _ => list_keys().zip(tables).map(row).collect(),
    }
}

pub fn choices(tables: &[TableSummary], state: &PlayerState) -> Vec<Choice> {
    // The list shows these keys, so they need no label.
    let look = |(key, table): (char, &TableSummary)| Does::Watch(Some(table.id.into())).on(key, "");
    let games =
        Game::ALL.iter().map(|&game| (game.offer().title.to_owned(), tiers(game, state.chips)));
    let invitation = Does::ask("A night's or tournament's link, or a table's link or id", |typed| {
        let id = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        Ok(match typed.contains("/night/") {
            true => Does::WatchNight(Some(NightRef(id.to_owned()))),
            false if typed.contains("/tournament/") => Does::WatchTournament(Some(TournamentRef(id.to_owned()))),
            false => Does::Watch(Some(TableRef(id.to_owned()))),
        })
    });
    let mut choices: Vec<Choice> = list_keys().zip(tables).map(look).collect();
    choices.extend([menu(games).on('n', "new table"), invitation.on('i', "use an invitation")]);
    choices.push(tournament::in_the_lobby(state));
    if !state.refill.is_zero() {
        choices.push(Does::Send(Action::Refill).on('r', format!("refill by {}", state.refill)));
    }
    if let Some(AnyGame::Round(game)) = state.game {
        let give_up = menu([("give it up".to_owned(), Does::Send(Action::Abandon { game }))]);
        choices.push(give_up.on('g', format!("end your round of {}", game.title())));
    }
    choices
}

fn tiers(game: Game, wallet: Chips) -> Does {
    let offer = game.offer();
    menu(offer.tiers.iter().map(|tier| {
        let sit = |seats: u8, bots: u8| {
            let request = SitRequest {
                tier: Some(tier.key.to_owned()),
                seats: Some(seats),
                bots: Some(bots),
                ..SitRequest::new(game, Chips::ZERO)
            };
            buy_in(request, tier.buy_in, wallet)
        };
        let most_bots = offer.max_bots.min(offer.max_seats - 1);
        let with_bots = (1..=most_bots).map(|bots| {
            sit(offer.min_seats.max(bots + 1), bots)
                .on(char::from(b'0' + bots), if bots == 1 { "bot" } else { "bots" })
        });
        let without = sit(offer.max_seats, 0);
        let company = match most_bots {
            0 => without,
            _ => Does::Menu(
                [without.on('0', "bots, and empty chairs")].into_iter().chain(with_bots).collect(),
            ),
        };
        (format!("{} ({})", tier.title, tier.stakes), company)
    }))
}

pub fn buy_in(request: SitRequest, BuyIn { min, max }: BuyIn, wallet: Chips) -> Does {
    Does::ask_chips("Buy in for", [min, max, wallet.clamp(min, max)], move |buyin| {
        Does::Send(Action::Sit(SitRequest { buyin, ..request.clone() }))
    })
}
