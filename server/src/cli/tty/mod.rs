//! `pete tty`: the table games in a terminal, over the same socket as the browser's.

mod choice;
mod connection;
mod draw;
mod games;
mod lobby;
mod night;
mod screen;
mod table;
#[cfg(test)]
mod tests;
mod tournament;

use std::{
    env,
    io::{self, IsTerminal},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, ensure};
use connection::{Connection, Endpoint, Heard};
use crossterm::event::{Event, EventStream, KeyEventKind};
use futures::StreamExt;
use ratatui::DefaultTerminal;
use screen::{Reaction, Screen};
use tokio::signal::unix::{SignalKind, signal};

use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Options {
    /// The casino's address, or a link to a table, night or tournament there [default: `public_url`, or else `listen`]
    url: Option<String>,
    /// A personal token. PETE_TOKEN is safer, since other users can read a command line.
    #[arg(long)]
    token: Option<String>,
}

pub async fn run(options: Options, settings: Settings) -> anyhow::Result<ExitCode> {
    let token =
        options.token.or_else(|| env::var("PETE_TOKEN").ok()).filter(|token| !token.is_empty());
    let token = token.context(
        "set PETE_TOKEN to a personal token. Make one under your name in the browser, or with \
         `pete token USERNAME`",
    )?;
    let url = options.url.or(settings.public_url.map(String::from));
    let endpoint =
        Endpoint::new(&url.unwrap_or_else(|| format!("http://{}", settings.listen)), &token)?;
    ensure!(io::stdout().is_terminal(), "`pete tty` needs a terminal");
    let mut screen = Screen::new(endpoint.site.clone(), endpoint.invitation.clone());
    screen.watched_night.clone_from(&endpoint.night);
    screen.watched_tournament.clone_from(&endpoint.tournament);
    let connection = Connection::open(endpoint).await?;
    let mut terminal = ratatui::try_init()?;
    let played = play(&mut terminal, screen, connection).await;
    ratatui::restore();
    played.map(|()| ExitCode::SUCCESS)
}

async fn play(
    terminal: &mut DefaultTerminal,
    mut screen: Screen,
    mut connection: Connection,
) -> anyhow::Result<()> {
    let (mut keys, mut terminate) = (EventStream::new(), signal(SignalKind::terminate())?);
    let mut clock = tokio::time::interval(Duration::from_secs(1));
    connection.send(screen.watch());
    loop {
        terminal.draw(|frame| draw::draw(frame, &screen))?;
        let reaction = tokio::select! {
            _ = clock.tick() => None,
            _ = terminate.recv() => Some(Reaction::Quit),
            heard = connection.hear() => match heard? {
                Heard::Message(message) => screen.hear(message),
                Heard::Lost => screen.lose_line(),
            },
            event = keys.next() => match event.transpose()? {
                Some(Event::Key(key)) if key.kind == KeyEventKind::Press => screen.press(key),
                Some(_) => None,
                None => Some(Reaction::Quit),
            },
        };
        match reaction {
            Some(Reaction::Send(message)) => connection.send(*message),
            Some(Reaction::Quit) => return Ok(()),
            None => {}
        }
    }
}
