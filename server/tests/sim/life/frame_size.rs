use pete_shared::protocol::private;

use super::*;

#[tokio::test(start_paused = true)]
async fn a_holdem_move_costs_a_viewer_at_most_250_bytes_on_average() {
    let house = House::open().await;
    let people =
        house.guests(["annabel", "benedict", "cyril", "diana", "edward", "florence"]).await;
    let table = people[0].host(6, 0).await;
    for guest in &people[1..] {
        guest.join(table).await;
    }
    people[0].play("deal").await;
    let (mut feed, mut sizes) = (people[0].feed(house.casino()).await, Vec::new());
    while let Some(seat) = people[0].view().await.to_act {
        let mover = &people[seat.index()];
        mover.play(if mover.view().await.can_check { "check" } else { "call" }).await;
        let sent =
            frames(&mut feed).await.into_iter().map(|frame| ServerMessage::Frame(frame.into()));
        sizes.extend(sent.map(|message| private::encode_reply(message).len()));
    }
    let mean = sizes.iter().sum::<usize>() / sizes.len();
    println!("{mean} bytes a move");
    assert!(sizes.len() == 24 && mean <= 250, "{sizes:?}");
}
