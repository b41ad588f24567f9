//! Turns recorded games into examples, and teaches them to the networks.

use super::fit::{Learner, Plan};
use super::record::Fork;
use super::selfplay::LUCK_SHARE;
use crate::Budget;
use crate::strategy::lanes::LANES;
use crate::strategy::lookahead::{Judge, Trial};
use crate::strategy::network::win_chance;
use crate::strategy::{Player, outlook, shortlist};

/// Inputs are kept as whole numbers of these, to fit tens of millions in memory.
const GRAIN: f32 = 1.0 / 16384.0;

/// A fork as the judge sees it.
struct Lesson {
    alive: f32,
    guesses: Vec<Guess>,
    outcomes: Vec<Outcome>,
}

struct Guess {
    /// An unbiased but noisy estimate of its worth.
    worth: f32,
    score: f32,
}

struct Outcome {
    inputs: [u16; outlook::INPUTS],
    /// The chance that the guess is safe and shows this number.
    chance: f32,
    guess: u8,
    came_about: bool,
}

impl Outcome {
    fn inputs(&self) -> [f32; outlook::INPUTS] {
        std::array::from_fn(|input| f32::from(self.inputs[input]) * GRAIN)
    }
}

fn set_up(player: &mut Player, fork: &Fork) {
    player.position.board.load(&fork.clues);
    player.position.solve(Budget::default()).expect("a recorded position is a true one");
    player.lookahead.budget = Budget::default();
}

fn lesson(player: &mut Player, fork: &Fork) -> Lesson {
    set_up(player, fork);
    let Player { position, lookahead, .. } = player;
    let mut lesson = Lesson { alive: fork.alive, guesses: Vec::new(), outcomes: Vec::new() };
    lookahead.scene.set(position);
    for branch in &fork.branches {
        let spot = position.board.spot(branch.cell);
        let Some(Trial { safety, chances, .. }) = lookahead.try_cell(position, spot) else {
            continue;
        };
        lesson.outcomes.extend((0..LANES).filter(|&lane| chances[lane] > 0.0).map(|lane| {
            Outcome {
                inputs: lookahead.outlook.inputs(lane).map(|input| (input / GRAIN + 0.5) as u16),
                chance: safety * chances[lane],
                guess: lesson.guesses.len() as u8,
                came_about: lane == usize::from(branch.lane),
            }
        }));
        let worth = safety * (branch.score - branch.luck * LUCK_SHARE as f32);
        lesson.guesses.push(Guess { worth, score: branch.score });
    }
    lesson.outcomes.shrink_to_fit();
    lesson
}

impl Lesson {
    /// How much each guess's worth is over-rated, compared with the fork's other guesses.
    fn misses(&self, worths: &[f32]) -> Vec<f32> {
        let misses = worths.iter().zip(&self.guesses).map(|(worth, guess)| worth - guess.worth);
        let mean = misses.clone().sum::<f32>() / worths.len() as f32;
        misses.map(|miss| miss - mean).collect()
    }

    fn worths(&self, wins: impl Iterator<Item = f32>) -> Vec<f32> {
        let mut worths = vec![0.0; self.guesses.len()];
        for (outcome, wins) in self.outcomes.iter().zip(wins) {
            worths[usize::from(outcome.guess)] += outcome.chance * wins;
        }
        worths
    }
}

/// Fits the judge so that the differences between the guesses of each fork come out right. Win
/// chances themselves matter little, and are mostly noise, so they only anchor the scale.
pub(super) fn judge(
    mut player: Player,
    forks: impl Iterator<Item = Fork>,
    checks: impl Iterator<Item = Fork>,
    plan: &Plan,
) -> Vec<u8> {
    let mut lessons: Vec<_> = forks.map(|fork| lesson(&mut player, &fork)).collect();
    let checks: Vec<_> = checks.map(|fork| lesson(&mut player, &fork)).collect();
    let sample: Vec<_> = lessons.iter().take(10_000).flat_map(|lesson| &lesson.outcomes).collect();
    let mean = |input| sample.iter().map(|o| o.inputs()[input]).sum::<f32>() / sample.len() as f32;
    let centre = std::array::from_fn(|input| if input == 0 { 0.0 } else { mean(input) });
    check(&player.lookahead.judge, &checks);
    let (mut learner, mut traces) =
        (Learner::new(player.lookahead.judge, centre, plan), Vec::new());
    for epoch in 0..plan.epochs {
        learner.epoch(&mut lessons, plan, epoch, |learner, lesson| {
            traces.clear();
            traces.extend(lesson.outcomes.iter().map(|outcome| {
                let mut inputs = outcome.inputs();
                inputs.iter_mut().zip(centre).for_each(|(input, centre)| *input -= centre);
                let trace = learner.network.trace(&inputs);
                (win_chance(trace.2), inputs, trace)
            }));
            let misses = lesson.misses(&lesson.worths(traces.iter().map(|trace| trace.0)));
            for (outcome, (wins, inputs, trace)) in lesson.outcomes.iter().zip(&traces) {
                let guess = usize::from(outcome.guess);
                let anchor = f32::from(outcome.came_about) * (wins - lesson.guesses[guess].score);
                let error = misses[guess] * outcome.chance + plan.anchor * anchor;
                learner.learn(inputs, trace, error);
            }
            misses.iter().map(|miss| miss * miss).sum()
        });
        check(&learner.learnt(), &checks);
    }
    learner.stored()
}

/// Prints how `judge` does on forks that it has not learnt from.
fn check(judge: &Judge, lessons: &[Lesson]) {
    let (mut loss, mut gain) = (0.0, super::Mean::default());
    for lesson in lessons {
        let wins = lesson.outcomes.iter().map(|outcome| win_chance(judge.judge(&outcome.inputs())));
        let worths = lesson.worths(wins);
        loss += lesson.misses(&worths).iter().map(|miss| f64::from(miss * miss)).sum::<f64>();
        let best = (0..worths.len()).rev().max_by(|&a, &b| worths[a].total_cmp(&worths[b]));
        let change = best.map_or(0.0, |best| lesson.guesses[best].worth - lesson.guesses[0].worth);
        gain.add((lesson.alive * change).into());
    }
    println!(
        "  checks: loss {:.7}, gain a fork over the recorded choice {gain}",
        loss / gain.count
    );
}

/// The recorded worth of the branch that `player` likes best, weighted by the chance of being there.
pub(super) fn score_of_choice(player: &mut Player, fork: &Fork) -> f32 {
    set_up(player, fork);
    let Player { position, lookahead, effort, .. } = player;
    let spots = fork.branches.iter().map(|branch| position.board.spot(branch.cell));
    lookahead.scene.set(position);
    let trials = spots.clone().filter_map(|spot| lookahead.try_cell(position, spot)).collect();
    let Some(spot) = lookahead.decide(position, trials, effort) else { return 0.0 };
    let branch = &fork.branches[spots.take_while(|&other| other != spot).count()];
    let safety = 1.0 - position.odds_at(spot) as f32;
    fork.alive * safety * (branch.score - branch.luck * LUCK_SHARE as f32)
}

/// Teaches the ranker which of the cells that `player` tries are the best, or nearly so.
pub(super) fn ranker(
    mut player: Player,
    forks: impl Iterator<Item = Fork>,
    plan: &Plan,
) -> Vec<u8> {
    /// A cell this share worse than the best is wanted `e` times less.
    const NEAR: f32 = 0.004;
    let mut positions: Vec<(Vec<[f32; shortlist::INPUTS]>, Vec<f32>)> = Vec::new();
    for fork in forks {
        set_up(&mut player, &fork);
        let Player { position, lookahead, effort, .. } = &mut player;
        let mut trials = Vec::new();
        lookahead.try_shortlist(position, effort.tries, effort.margin, |trial| trials.push(trial));
        let best = trials.iter().map(Trial::worth).fold(f32::MIN_POSITIVE, f32::max);
        let worth = |spot| trials.iter().find(|trial| trial.spot == spot).map_or(0.0, Trial::worth);
        // The cells that were not tried count as bad, so that the ranker learns about them too.
        let all = &lookahead.shortlist.candidates;
        let wanted = shares(all.iter().map(|cell| worth(cell.spot) / best / NEAR).collect());
        positions.push((all.iter().map(|cell| cell.inputs).collect(), wanted));
    }
    let mut learner = Learner::new(player.lookahead.ranker, [0.0; _], plan);
    for epoch in 0..plan.epochs {
        learner.epoch(&mut positions, plan, epoch, |learner, (tried, wanted)| {
            let given = shares(tried.iter().map(|inputs| learner.network.judge(inputs)).collect());
            let mut loss = 0.0;
            for (inputs, (wanted, given)) in tried.iter().zip(wanted.iter().zip(given)) {
                learner.learn(inputs, &learner.network.trace(inputs), given - wanted);
                loss -= wanted * given.max(1e-9).ln();
            }
            loss
        });
    }
    learner.stored()
}

/// The softmax of `scores`.
fn shares(mut scores: Vec<f32>) -> Vec<f32> {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - most).max(-30.0).exp());
    let total: f32 = scores.iter().sum();
    scores.into_iter().map(|score| score / total).collect()
}
