//! One player's running sum over a scope, and the graph of how it got there.

use pete_shared::protocol::{Career, GraphPoint};

use crate::{
    model::{HandTally, PlayerId, Scope},
    store::{Db, StoreError},
};

/// A graph has at most this many points before its last.
const MOST_POINTS: u32 = 200;

/// Each tally is a step of the graph.
pub(super) async fn add(
    db: &mut Db<'_, '_>,
    (scope, player): (Scope, PlayerId),
    tallies: Vec<HandTally>,
) -> Result<(), StoreError> {
    let (mut sum, mut graph) =
        (db.hand_tally(scope, player).await?, db.graph(scope, player).await?);
    for tally in tallies {
        sum += tally;
        graph.push(sum.point());
    }
    thin(&mut graph, sum.hands);
    db.keep_hand_tally(scope, player, &sum).await?;
    db.keep_graph(scope, player, &graph).await
}

/// Keeps the first point of each stretch of hands. A stretch only ever doubles, so no point that
/// has gone is wanted again.
fn thin(graph: &mut Vec<GraphPoint>, hands: u32) {
    let stretch = hands.div_ceil(MOST_POINTS).next_power_of_two();
    graph.retain(|point| point.hands >= stretch);
    graph.dedup_by_key(|point| point.hands / stretch);
}

pub async fn career(
    db: &mut Db<'_, '_>,
    scope: Scope,
    player: PlayerId,
) -> Result<Career, StoreError> {
    let (sum, mut graph) = (db.hand_tally(scope, player).await?, db.graph(scope, player).await?);
    if graph.last().map_or(0, |point| point.hands) < sum.hands {
        graph.push(sum.point());
    }
    Ok(Career { figures: sum.figures(), graph })
}
