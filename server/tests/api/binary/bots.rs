//! `pete train` and `pete arena`.

use std::fs;

use super::Pete;

#[tokio::test]
async fn training_resumes_and_its_policy_plays_in_the_arena() {
    let pete = Pete::new();
    let train = async |args: &str| pete.run(&args.split(' ').collect::<Vec<_>>()).await;
    train("train --deals 1 --seed 3").await.succeeded();
    assert!(train("train --deals 2000").await.succeeded().ends_with("from 2048 deals\n"));
    train("train --deals 2000 --seed 3 --checkpoint other --out other.bin").await.succeeded();
    let read = |file| fs::read(pete.folder.path().join(file)).unwrap();
    assert!(read("policy.bin") == read("other.bin"));
    train("train --seed 4").await.stopped_naming("it was begun with seed 3");

    // At a full table few pots are left to two players, so few hands take a search.
    let arena = "arena --policy policy.bin --hero bea --rival call,tight --seats 9 --hands 100";
    let report = train(arena).await;
    let rows: Vec<String> = report.succeeded().lines().skip(2).map(str::to_owned).collect();
    assert!(rows.len() == 2 && rows[1].starts_with("Bea       tight") && rows[1].contains(" ± "));
}

#[tokio::test]
async fn a_damaged_file_is_refused_by_name_and_left_alone() {
    let pete = Pete::new();
    pete.run(&["train", "--deals", "1"]).await.succeeded();
    for (file, args) in [
        ("policy.bin", &["arena", "--policy", "policy.bin"][..]),
        ("policy.checkpoint", &["train"]),
    ] {
        let mut bytes = fs::read(pete.folder.path().join(file)).unwrap();
        *bytes.last_mut().unwrap() ^= 1;
        pete.write(file, &bytes);
        pete.run(args).await.stopped_naming(&format!("{file}: its checksum does not match"));
        assert!(fs::read(pete.folder.path().join(file)).unwrap() == bytes);
    }
    pete.run(&["arena", "--policy", "missing.bin"]).await.stopped_naming("missing.bin");
    pete.run(&["arena", "--rival", "nobody"]).await.stopped_naming("shove-strong");
    let unwritable = ["train", "--checkpoint", "new", "--out", "no/such/folder"];
    pete.run(&unwritable).await.stopped_naming("cannot write no/such/folder");
}
