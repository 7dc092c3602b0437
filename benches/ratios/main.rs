//! Every workload beside its peer or floor, ending in a table of ratios against their targets.
//!
//! It takes criterion's arguments, so a filter picks the cases: `cargo bench ... -- solver`.

mod contest;
mod frames;
mod marbles;
mod solver;
mod table;
mod tick;
mod verify;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let contests = [
        tick::contest(),
        solver::contest(),
        verify::contest(),
        marbles::contest(),
        frames::contest(),
        frames::first_person::contest(),
    ];
    let results = contests.map(|contest| contest.run(&mut criterion));
    criterion.final_summary();
    table::print(&results);

    if !option_env!("CFLAGS").is_some_and(|flags| flags.contains("-DNDEBUG")) {
        println!(
            "Box2D was built with its assertions on, which is unfair to it. Run this from inside the \
             checkout and with CFLAGS unset, so that .cargo/config.toml turns them off."
        );
    }
}
