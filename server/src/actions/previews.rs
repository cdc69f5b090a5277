//! What a link gives away. A chat fetches it with no account, so it is what a stranger may see.

use pete_shared::{
    games::Game,
    ids::{NoSuchTable, TableId},
    protocol::ApiError,
};

use super::Casino;
use crate::{
    preview::{GREEN_FELT, Preview},
    store::{TableLine, queries},
    tables::{Onlooker, Right, Subject, permit},
};

/// Such as "Hold'em, 5/10 blinds".
fn stakes(game: Game, tier: &str) -> String {
    let offer = game.offer();
    offer
        .level(tier)
        .map_or(offer.title.into(), |level| format!("{}, {}", offer.title, level.stakes()))
}

pub async fn table(casino: &Casino, id: TableId) -> Result<Preview, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        Ok(db.table_line(id).await?.zip(db.table_funding(id).await?))
    });
    let (table, funding) = read.await?.ok_or(NoSuchTable)?;
    permit(Onlooker::default(), Right::See, Subject::Records(funding))?;
    let TableLine { game, tier, name, status, humans, seats, host_name, .. } = table;
    let (title, now) = if status.is_live() {
        (format!("{host_name}’s table"), format!("On now, with {humans} of {seats} seats taken"))
    } else {
        (format!("A table of {}", game.offer().title), "This table is over".to_owned())
    };
    let lines = vec![stakes(game, &tier), now];
    Ok(Preview { title: name.unwrap_or(title), kind: "A table", lines, felt: GREEN_FELT })
}

pub async fn picture(casino: &Casino, preview: Preview) -> Result<Vec<u8>, ApiError> {
    casino.painter.png(preview).await
}
