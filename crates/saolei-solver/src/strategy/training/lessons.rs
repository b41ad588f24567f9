//! Turns recorded games into examples, and teaches them to the networks.

use saolei_rules::Rng;

use super::fit::{Learner, Plan};
use super::record::Fork;
use super::selfplay::LUCK_SHARE;
use super::{Mean, Progress, TrainingError};
use crate::Budget;
use crate::strategy::lanes::LANES;
use crate::strategy::lookahead::{Judge, Lookahead, Trial};
use crate::strategy::network::win_chance;
use crate::strategy::{Player, outlook, shortlist};

/// Inputs are kept as whole numbers of these, to fit tens of millions in memory.
const GRAIN: f32 = 1.0 / 16384.0;

/// The moves in a walk, and the most layouts for which it ends with the exact win chance.
const STRIDES: usize = 3;
const SOLVED: f64 = 100.0;
const FORKS_A_WALK: u32 = 2;
/// The weights of getting win chances right and of agreeing with the next move, against that of
/// getting the differences within a fork right.
const ANCHOR: f32 = 0.002;
const AGREEMENT: f32 = 0.35;

/// A fork as the judge sees it.
struct Lesson {
    alive: f32,
    guesses: Vec<PlayedGuess>,
    showings: Vec<Showing>,
    walk: Vec<Stride>,
}

/// A move of a short random walk from a fork. The showing before it should be worth what the move
/// is, which teaches tactics with hardly any noise.
struct Stride {
    from: Showing,
    /// The move's showings, or none if the win chance before it is known to be `solved`.
    to: Vec<Showing>,
    solved: f32,
}

struct PlayedGuess {
    /// An unbiased but noisy estimate of its worth.
    worth: f32,
    score: f32,
}

/// A guess showing one of its numbers.
#[derive(Clone)]
struct Showing {
    inputs: [u16; outlook::INPUTS],
    /// The chance that the guess is safe and shows this number.
    chance: f32,
    guess: u8,
    came_about: bool,
}

impl Showing {
    fn inputs(&self) -> [f32; outlook::INPUTS] {
        std::array::from_fn(|input| f32::from(self.inputs[input]) * GRAIN)
    }
}

fn set_up(player: &mut Player, fork: &Fork) {
    player.position.board.load(&fork.clues);
    player.position.solve(Budget::default()).expect("a fork is checked when it is read");
    player.lookahead.budget = Budget::default();
}

/// The showings of the cell that was tried last.
fn showings(lookahead: &Lookahead, trial: &Trial, guess: usize, shown: usize) -> Vec<Showing> {
    let showing = |lane| Showing {
        inputs: lookahead.outlook.inputs(lane).map(|input| (input / GRAIN + 0.5) as u16),
        chance: trial.safety * trial.chances[lane],
        guess: guess as u8,
        came_about: lane == shown,
    };
    let mut showings: Vec<_> =
        (0..LANES).filter(|&lane| trial.chances[lane] > 0.0).map(showing).collect();
    showings.shrink_to_fit();
    showings
}

fn lesson(player: &mut Player, fork: &Fork, rng: &mut Rng) -> Lesson {
    set_up(player, fork);
    let Player { position, lookahead, .. } = player;
    let (mut guesses, mut all, mut start) = (Vec::new(), Vec::new(), None);
    let walked = rng.below(fork.branches.len() as u32 * FORKS_A_WALK) as usize;
    lookahead.area.set(position);
    for branch in &fork.branches {
        let Some(trial) = lookahead.try_cell(position, position.board.place(branch.cell)) else {
            continue;
        };
        let showings = showings(lookahead, &trial, guesses.len(), branch.lane.into());
        all.extend_from_slice(&showings);
        if guesses.len() == walked {
            start = Some((trial, showings));
        }
        let worth = trial.safety * (branch.score - branch.luck * LUCK_SHARE as f32);
        guesses.push(PlayedGuess { worth, score: branch.score });
    }
    all.shrink_to_fit();
    let walk = start.map_or(Vec::new(), |(trial, showings)| walk(player, trial, showings, rng));
    Lesson { alive: fork.alive, guesses, showings: all, walk }
}

fn walk(player: &mut Player, mut trial: Trial, mut to: Vec<Showing>, rng: &mut Rng) -> Vec<Stride> {
    let mut walk = Vec::new();
    while walk.len() < STRIDES {
        let mut left = rng.unit() as f32;
        let mut lanes = (0..LANES).filter(|&lane| trial.chances[lane] > 0.0).zip(&to);
        let drawn = lanes.find(|&(lane, _)| {
            left -= trial.chances[lane];
            left < 0.0
        });
        let Some((lane, from)) = drawn.map(|(lane, from)| (lane, from.clone())) else { break };
        let Player { position, lookahead, .. } = player;
        std::mem::swap(position, &mut lookahead.next);
        if position.suppose(&lookahead.next, trial.place, lane as u8, Budget::default()).is_err() {
            break;
        }
        if let Some(solved) = player.chance(SOLVED) {
            walk.push(Stride { from, to: Vec::new(), solved: solved as f32 });
            break;
        }
        let Player { position, lookahead, effort, .. } = player;
        let Some(next) = lookahead.next_move(position, effort) else { break };
        trial = lookahead.try_cell(position, next.place).expect("it was tried before");
        to = showings(lookahead, &trial, 0, 0);
        walk.push(Stride { from, to: to.clone(), solved: 0.0 });
    }
    walk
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
        for (showing, wins) in self.showings.iter().zip(wins) {
            worths[usize::from(showing.guess)] += showing.chance * wins;
        }
        worths
    }
}

/// Fits the judge so that the differences between the guesses of each fork come out right. Win
/// chances themselves matter little, and are mostly noise, so they only anchor the scale.
pub fn fit_judge(
    mut player: Player,
    forks: impl Iterator<Item = Fork>,
    checks: impl Iterator<Item = Fork>,
    plan: &Plan,
    mut report: impl FnMut(Progress),
) -> Result<Vec<u8>, TrainingError> {
    let mut rng = Rng::new(0);
    let mut lessons: Vec<_> = forks.map(|fork| lesson(&mut player, &fork, &mut rng)).collect();
    let checks: Vec<_> = checks.map(|fork| lesson(&mut player, &fork, &mut rng)).collect();
    if lessons.is_empty() {
        return Err(TrainingError::NoForks);
    }
    let sample: Vec<_> = lessons.iter().take(10_000).flat_map(|lesson| &lesson.showings).collect();
    let mean = |input| sample.iter().map(|o| o.inputs()[input]).sum::<f32>() / sample.len() as f32;
    let centre = std::array::from_fn(|input| if input == 0 { 0.0 } else { mean(input) });
    check(&player.lookahead.judge, &checks).into_iter().for_each(&mut report);
    let mut learner = Learner::new(player.lookahead.judge, centre, plan);
    let mut traces = Vec::new();
    for epoch in 0..plan.epochs {
        let progress = learner.epoch(&mut lessons, plan, epoch, |learner, lesson| {
            let trace = |judge: &Judge, showing: &Showing| {
                let inputs =
                    std::array::from_fn(|i| f32::from(showing.inputs[i]) * GRAIN - centre[i]);
                let trace = judge.trace(&inputs);
                (win_chance(trace.2), inputs, trace)
            };
            traces.clear();
            traces.extend(lesson.showings.iter().map(|showing| trace(&learner.network, showing)));
            let misses = lesson.misses(&lesson.worths(traces.iter().map(|trace| trace.0)));
            for (showing, (wins, inputs, trace)) in lesson.showings.iter().zip(&traces) {
                let guess = usize::from(showing.guess);
                let anchor = f32::from(showing.came_about) * (wins - lesson.guesses[guess].score);
                learner.learn(inputs, trace, misses[guess] * showing.chance + ANCHOR * anchor);
            }
            for Stride { from, to, solved } in &lesson.walk {
                traces.clear();
                traces.extend(to.iter().map(|to| trace(&learner.network, to)));
                let parts = to.iter().zip(&traces).map(|(to, trace)| to.chance * trace.0);
                let after = solved + parts.clone().sum::<f32>();
                let (wins, inputs, before) = trace(&learner.network, from);
                // Both sides give way, which leaves the level of the win chances alone.
                let error = AGREEMENT * (wins - after);
                learner.learn(&inputs, &before, error);
                for (part, (_, inputs, trace)) in parts.zip(&traces) {
                    learner.learn(inputs, trace, -error * part / after);
                }
            }
            misses.iter().map(|miss| miss * miss).sum()
        });
        report(progress);
    }
    check(&learner.learnt(), &checks).into_iter().for_each(&mut report);
    learner.stored()
}

/// How `judge` does on forks that it has not learnt from, if there are any.
fn check(judge: &Judge, lessons: &[Lesson]) -> Option<Progress> {
    let (mut loss, mut gain, mut drift) = (0.0, Mean::default(), Mean::default());
    let wins = |showing: &Showing| win_chance(judge.judge(&showing.inputs()));
    for lesson in lessons {
        for Stride { from, to, solved } in &lesson.walk {
            let after: f32 = to.iter().map(|to| to.chance * wins(to)).sum();
            drift.add((after + solved - wins(from)).into());
        }
        let worths = lesson.worths(lesson.showings.iter().map(wins));
        loss += lesson.misses(&worths).iter().map(|miss| f64::from(miss * miss)).sum::<f64>();
        let best = (0..worths.len()).rev().max_by(|&a, &b| worths[a].total_cmp(&worths[b]));
        let change = best.map_or(0.0, |best| lesson.guesses[best].worth - lesson.guesses[0].worth);
        gain.add((lesson.alive * change).into());
    }
    (!lessons.is_empty()).then(|| Progress::Checked {
        loss: loss / lessons.len() as f64,
        gain,
        drift,
    })
}

/// The recorded worth of the branch that `player` likes best, weighted by the chance of being
/// there.
pub fn score_of_choice(player: &mut Player, fork: &Fork) -> f32 {
    set_up(player, fork);
    let Player { position, lookahead, effort, .. } = player;
    let places = fork.branches.iter().map(|branch| position.board.place(branch.cell));
    lookahead.area.set(position);
    let trials = places.clone().filter_map(|place| lookahead.try_cell(position, place)).collect();
    let Some(place) = lookahead.best_of(position, trials, effort) else { return 0.0 };
    let branch = &fork.branches[places.take_while(|&other| other != place).count()];
    let safety = 1.0 - position.odds_at(place) as f32;
    fork.alive * safety * (branch.score - branch.luck * LUCK_SHARE as f32)
}

/// Teaches the ranker which of the cells that `player` tries are the best, or nearly so.
pub fn fit_ranker(
    mut player: Player,
    forks: impl Iterator<Item = Fork>,
    plan: &Plan,
    mut report: impl FnMut(Progress),
) -> Result<Vec<u8>, TrainingError> {
    /// A cell this share worse than the best is wanted `e` times less.
    const NEAR: f32 = 0.004;
    let mut positions: Vec<(Vec<[f32; shortlist::INPUTS]>, Vec<f32>)> = Vec::new();
    for fork in forks {
        set_up(&mut player, &fork);
        let Player { position, lookahead, effort, .. } = &mut player;
        let mut trials = Vec::new();
        lookahead.try_shortlist(position, effort.tries, effort.margin, |trial| trials.push(trial));
        let best = trials.iter().map(Trial::worth).fold(f32::MIN_POSITIVE, f32::max);
        let worth =
            |place| trials.iter().find(|trial| trial.place == place).map_or(0.0, Trial::worth);
        // The cells that were not tried count as bad, so that the ranker learns about them too.
        let all = &lookahead.shortlist.candidates;
        let wanted = shares(all.iter().map(|cell| worth(cell.place) / best / NEAR).collect());
        positions.push((all.iter().map(|cell| cell.inputs).collect(), wanted));
    }
    if positions.is_empty() {
        return Err(TrainingError::NoForks);
    }
    let mut learner = Learner::new(player.lookahead.ranker, [0.0; _], plan);
    for epoch in 0..plan.epochs {
        let progress = learner.epoch(&mut positions, plan, epoch, |learner, (tried, wanted)| {
            let given = shares(tried.iter().map(|inputs| learner.network.judge(inputs)).collect());
            let mut loss = 0.0;
            for (inputs, (wanted, given)) in tried.iter().zip(wanted.iter().zip(given)) {
                learner.learn(inputs, &learner.network.trace(inputs), given - wanted);
                loss -= wanted * given.max(1e-9).ln();
            }
            loss
        });
        report(progress);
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
