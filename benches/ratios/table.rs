//! The table of ratios, in the Markdown of `docs/performance.md`.

/// What a ratio of two times should be.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// It is only for information.
    None,
}

impl Target {
    fn verdict(self, ratio: f64) -> String {
        let (side, bound, is_met) = match self {
            Self::AtLeast(least) => ("least", least, ratio >= least),
            Self::AtMost(most) => ("most", most, ratio <= most),
            Self::None => return String::new(),
        };
        format!("at {side} {bound}x: {}", if is_met { "met" } else { "**missed**" })
    }
}

/// One case's result.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    /// For one unit of work.
    pub(crate) seconds: f64,
    /// The rows of the same section to divide it by.
    pub(crate) ratios: Vec<(&'static str, Target)>,
}

/// One contest's results.
pub(crate) struct Section {
    pub(crate) name: &'static str,
    pub(crate) rows: Vec<Row>,
}

pub(crate) fn print(sections: &[Section]) {
    let line = |[work, case, time, ratio, target]: [&str; 5]| {
        println!("| {work:13} | {case:38} | {time:>8} | {ratio:43} | {target:25} |");
    };
    line(["Work", "Case", "Time", "Ratio", "Target"]);
    line(["---"; 5]);
    for Section { name: work, rows } in sections {
        for row in rows {
            let time = duration(row.seconds);
            // The command line may have left the other case out.
            let compared = |&(name, target): &(&str, Target)| {
                let ratio = row.seconds / rows.iter().find(|other| other.name == name)?.seconds;
                Some((format!("{}x {name}", three_figures(ratio)), target.verdict(ratio)))
            };
            let mut ratios = row.ratios.iter().filter_map(compared);
            let (ratio, verdict) = ratios.next().unwrap_or_default();
            line([work, row.name, &time, &ratio, &verdict]);
            ratios.for_each(|(ratio, verdict)| line(["", "", "", &ratio, &verdict]));
        }
    }
}

fn duration(seconds: f64) -> String {
    let (scale, unit) = match seconds {
        ..1e-6 => (1e9, "ns"),
        1e-6..1e-3 => (1e6, "µs"),
        _ => (1e3, "ms"),
    };
    format!("{} {unit}", three_figures(seconds * scale))
}

fn three_figures(number: f64) -> String {
    let decimals = usize::from(number < 10.0) + usize::from(number < 100.0);
    format!("{number:.decimals$}")
}
