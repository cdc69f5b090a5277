use super::*;

#[tokio::test(start_paused = true)]
async fn the_daily_limit_comes_from_one_running_sum_and_reads_no_plays() {
    let house = House::with("daily_house_win = 2000").await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let (midnight, disk) = (house.now().start_of_day().0, &house.rig.disk);
    for (guest, at, won) in
        [(&ana, -1, 900), (&ana, 0, 500), (&ana, 1, -200), (&ana, 2, 0), (&ben, 3, 70)]
    {
        disk.run_sql(&format!(
            "INSERT INTO plays (player_id, game_type, bet_amount, winnings, rake, balance_after,
                 outcome, details, created_at, house_win)
             VALUES ({}, 'trivia', 0, 0, 0, 0, 'push', '{{}}', {}, {won})",
            guest.caller.id(),
            midnight + at,
        ));
    }
    disk.run_sql("DELETE FROM plays");
    let left = async |guest: &Guest<'_>| guest.state().await.daily_limit.unwrap().left.count();
    assert_eq!([left(&ana).await, left(&ben).await], [1700, 1930]);
    assert_eq!(disk.number("SELECT COUNT(*) FROM house_wins"), 3);
}
