use super::*;

const SELF: &str = "/api/adventure/who/t-isolde/self";
/// What only Ana may be told.
const SECRETS: [&str; 6] =
    ["Bog Iron", "Black Pearl", "Pickle", "731.25", "yours", "buyer_username"];

#[tokio::test]
async fn only_the_owner_gets_a_private_reply() {
    let (app, bot, namesake) = open_with_namesake().await;
    let (owner, other, visitor) =
        (app.program("ana").await, app.program("cy").await, app.visitor());
    bot.post(ROSTER, game()).await.ok();
    bot.post(DETAIL, game()).await.ok();
    let trouble = json!({"target_token": "t-brann", "tier": "pest"});
    owner.post(ORDER, trouble.clone()).await.ok();
    namesake.post(ORDER, trouble.clone()).await.refused("conflict");
    visitor.post(ORDER, trouble).await.refused("signin_required");

    let private = [SELF, "/api/mischief/catalog", "/api/mischief/orders"];
    let public = ["/api/roster", "/api/adventure/who/t-isolde", "/api/poll?adventure=true"];
    for (who, statuses, known) in [
        (&owner, [200, 200, 200], &SECRETS[..]),
        (&other, [404, 200, 200], &[]),
        (&namesake, [404, 200, 200], &[]),
        (&visitor, [401, 401, 401], &[]),
    ] {
        let mut told = String::new();
        for (path, status) in
            private.into_iter().zip(statuses).chain(public.map(|path| (path, 200)))
        {
            let reply = who.get(path).await;
            assert_eq!(
                (reply.status, reply.header("cache-control")),
                (status, "no-store"),
                "{path}"
            );
            told += &reply.body.to_string();
        }
        assert_eq!(
            SECRETS.into_iter().filter(|secret| told.contains(secret)).collect::<Vec<_>>(),
            known
        );
    }
    for path in public {
        assert!(!visitor.get(path).await.ok().to_string().contains("\"ana\""));
    }
    assert!(!owner.get(public[1]).await.ok().to_string().contains("Bog Iron"));

    let handed_on =
        json!({"players": [{"localpart": "cy", "token": "t-isolde"}, {"token": "t-brann"}]});
    bot.post(DETAIL, handed_on).await.ok();
    owner.get(SELF).await.refused("not_found");
    assert_eq!(other.get(SELF).await.ok()["inventory"], json!([]));
}

#[tokio::test]
async fn requests_at_the_cage_are_shown_to_their_owner_and_to_admins() {
    let (app, bot) = open("").await;
    let (ana, bo) = (app.program("ana").await, app.program("bo").await);
    bot.post(CLAIM, ask(&ana, "buyin", 5).await).await.ok();
    assert_eq!(bo.state().await["cage"]["requests"], json!([]));
    ana.get("/api/cage/unanswered").await.refused("forbidden");
    app.visitor().get("/api/cage/unanswered").await.refused("signin_required");
    let listed = app.program("boss").await.get("/api/cage/unanswered").await.ok();
    assert_eq!(each(&listed, "matrix_user"), json!(["@ana:example.org"]));
}
