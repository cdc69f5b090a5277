//! The lobby: the public tables, and opening a new one.

use pete_shared::{
    chips::Chips,
    games::{Game, holdem::Preset},
    ids::{NightRef, TableRef, TournamentRef},
    protocol::{Action, AnyGame, PlayerState, SitRequest, TableSummary},
    table::{AskedOptions, Blinds, BuyIn},
};
use ratatui::{style::Stylize, text::Line};

use super::{
    choice::{Choice, Does, list_keys, menu},
    tournament,
};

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
    let invitation =
        Does::ask("A night's or tournament's link, or a table's link or id", |typed| {
            let id = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
            Ok(match typed.contains("/night/") {
                true => Does::WatchNight(Some(NightRef(id.to_owned()))),
                false if typed.contains("/tournament/") => {
                    Does::WatchTournament(Some(TournamentRef(id.to_owned())))
                }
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
    menu(game.offer().tiers.iter().map(|tier| {
        let table =
            SitRequest { tier: Some(tier.key.to_owned()), ..SitRequest::new(game, Chips::ZERO) };
        let presets = game.poker().map_or(&[][..], Preset::at).iter().skip(1).map(|preset| {
            let rules = Some(AskedOptions::of(&preset.rules(Blinds::of(tier).big)));
            let table = SitRequest { rules, ..table.clone() };
            (preset.title().to_owned(), Does::Menu(company(&table, tier.buy_in, wallet)))
        });
        let others = game.poker().map(|_| menu(presets).on('v', "other rules"));
        let mut choices = company(&table, tier.buy_in, wallet);
        let does = match choices.len() {
            1 => choices.remove(0).does,
            _ => Does::Menu(choices.into_iter().chain(others).collect()),
        };
        (format!("{} ({})", tier.title, tier.stakes), does)
    }))
}

/// How many bots to open this table with.
fn company(table: &SitRequest, range: BuyIn, wallet: Chips) -> Vec<Choice> {
    let offer = table.game.offer();
    let sit = |seats: u8, bots: u8| {
        buy_in(SitRequest { seats: Some(seats), bots: Some(bots), ..table.clone() }, range, wallet)
    };
    let most_seats = offer.max_seats.min(table.game.most_seats(table.rules.as_ref()));
    let with_bots = (1..=offer.max_bots.min(most_seats - 1)).map(|bots| {
        sit(offer.min_seats.max(bots + 1), bots)
            .on(char::from(b'0' + bots), if bots == 1 { "bot" } else { "bots" })
    });
    [sit(most_seats, 0).on('0', "bots, and empty chairs")].into_iter().chain(with_bots).collect()
}

pub fn buy_in(request: SitRequest, BuyIn { min, max }: BuyIn, wallet: Chips) -> Does {
    Does::ask_chips("Buy in for", [min, max, wallet.clamp(min, max)], move |buyin| {
        Does::Send(Action::Sit(SitRequest { buyin, ..request.clone() }))
    })
}
