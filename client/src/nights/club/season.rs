//! A season's standings, this one's or an earlier one's.

use leptos::prelude::*;
use pete_shared::{
    protocol::{ClubOrder, Net, Season, SeasonLine},
    text::SEASON_NAME,
};

use super::handle::Club;
use crate::{
    nights::figures::GroupPanel,
    ui::{Form, Select, SheetButton, Submission, TextField, face_of, fetched, hint, net_figure},
};

#[component]
pub fn Standings(club: Club) -> impl IntoView {
    // Empty for the present season.
    let chosen = RwSignal::new(String::new());
    let past = fetched::<Season>(move || {
        let number = Some(chosen.get()).filter(|number| !number.is_empty())?;
        Some(format!("/api/clubs/{}/seasons/{number}", club.id))
    });
    let season = Memo::new(move |_| {
        past.get().and_then(Result::ok).or_else(|| club.view.read().season.clone())
    });
    let names = club.part(|club| club.seasons.clone());
    let picker = move || {
        let names = names.get();
        let key =
            |number: usize| if number == names.len() { String::new() } else { number.to_string() };
        let choices = Vec::from_iter(
            names.iter().enumerate().rev().map(|(place, name)| (key(place + 1), name.clone())),
        );
        (names.len() > 1).then(|| view! { <Select label="Season" chosen choices /> })
    };
    let figures = Memo::new(move |_| {
        let number = season.read().as_ref().map(|season| season.number).unwrap_or_default();
        format!("/api/clubs/{}/figures?season={number}", club.id)
    });
    let (can_host, closing) = (club.part(|club| club.can_host), RwSignal::new(false));
    view! {
        <section class="panel" aria-label="Season">
            <h2><bdi>{move || season.get().map(|season| season.name)}</bdi></h2>
            {picker}
            {move || season.get().map(|season| table(season.standings))}
            <Show when=move || can_host.get()>
                <SheetButton title="Start a new season" open=closing><NewSeason club open=closing /></SheetButton>
            </Show>
        </section>
        <GroupPanel url=figures />
    }
}

fn big_blinds(Net(tenths): Net) -> String {
    let sign = Net(tenths.signum()).to_string();
    format!(
        "{}{}.{}",
        sign.trim_end_matches(['0', '1']),
        tenths.unsigned_abs() / 10,
        tenths.unsigned_abs() % 10
    )
}

fn table(standings: Vec<SeasonLine>) -> AnyView {
    if standings.is_empty() {
        return hint("Standings show up after your first night or tournament.");
    }
    let has_points = standings.iter().any(|line| line.points > 0);
    let has_wins = standings.iter().any(|line| line.games_won > 0);
    let row = |line: SeasonLine| {
        let face = face_of(Some(line.player), &line.name);
        view! {
            <tr class:you=line.you>
                <th scope="row"><span class="place">{line.rank}</span>{face}<bdi>{line.name}</bdi></th>
                <td>{line.nights + line.tournaments}</td>
                {has_points.then(|| view! { <td>{line.points}</td> })}
                {has_wins.then(|| view! { <td>{line.games_won}</td> })}
                <td>{big_blinds(line.net_bb_tenths)}</td>
                <td>{net_figure(line.net)}</td>
            </tr>
        }
    };
    view! {
        <table class="sums">
            <thead>
                <tr>
                    <th>"Player"</th><th>"Played"</th>
                    {has_points.then(|| view! { <th>"Points"</th> })}
                    {has_wins.then(|| view! { <th>"Games won"</th> })}
                    <th>"Big blinds"</th><th>"Net"</th>
                </tr>
            </thead>
            <tbody>{standings.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
fn NewSeason(club: Club, open: RwSignal<bool>) -> impl IntoView {
    let (submission, name) = (Submission::default(), RwSignal::new(String::new()));
    let submit = move |()| {
        let name = Some(name.get()).filter(|name| !name.trim().is_empty());
        submission.run(async move {
            club.perform(club.order(ClubOrder::NewSeason { name })).await?;
            open.try_set(false);
            Ok(())
        });
    };
    view! {
        <p class="hint">"This season is closed for good. Its standings stay on the club’s page."</p>
        <Form submission button="Close it and start the next" on_submit=Callback::new(submit)>
            <TextField label="The next season’s name" value=name placeholder="Optional" rule=SEASON_NAME />
        </Form>
    }
}
