//! Training gives the same files on any number of threads, and after an interruption.

use std::{fs, path::Path, process::Command};

/// Returns the games of the two shards, and the network.
fn train(folder: &Path, threads: &str) -> [Vec<u8>; 3] {
    fs::create_dir_all(folder.join("engine")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi-workshop"));
    command.current_dir(folder).args(["network", "--folder", ".", "--work", "work", "--threads", threads]);
    let run = command.args(["--generations", "1", "--games", "100", "--nodes", "1", "--epochs", "1"]).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    ["work/01/00000.games", "work/01/00001.games", "engine/network.bin"]
        .map(|name| fs::read(folder.join(name)).unwrap())
}

#[test]
fn neither_threads_nor_an_interruption_change_the_games_or_the_network() {
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let expected = train(first.path(), "1");
    assert!(train(second.path(), "2") == expected);

    let generation = second.path().join("work/01");
    let kept_shard_written = || generation.join("00001.games").metadata().unwrap().modified().unwrap();
    let written = kept_shard_written();
    for unfinished in ["00000.games", "network.bin"] {
        fs::remove_file(generation.join(unfinished)).unwrap();
    }
    assert!(train(second.path(), "2") == expected);
    assert_eq!(kept_shard_written(), written);
}
