//! Solves a position, and checks its certificate as a stranger would.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let problem: pegsat::Problem = "XXXX\nXXXX".parse()?;
    let answer = pegsat::solve(&problem, &pegsat::Options::default())?;
    let mut file = Vec::new();
    answer.certificate().ok_or("a limit ran out")?.write(&mut file)?;
    let checked = pegsat::check(file.as_slice(), &pegsat::Options::default())?;

    assert_eq!(checked.problem(), &problem);
    println!("{}", answer.verdict());
    answer.jumps().into_iter().flatten().for_each(|jump| println!("{jump}"));
    Ok(())
}
