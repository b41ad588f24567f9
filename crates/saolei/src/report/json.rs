//! The report for scripts. `docs/cli.md` lists the fields.

use saolei_api::Grade;
use saolei_api::habits::{Downfall, Estimate, Line, Moment, Topic};
use saolei_api::records::Measure;
use saolei_api::wording::Wording;
use serde_json::{Map, Value, json};

use super::level::{Chapter, Win};

pub fn of(chapter: &Chapter, wording: Wording) -> Value {
    let (totals, report) = (&chapter.totals, &chapter.report);
    let words = wording.report(report);
    let records = chapter.records().map(|(row, best)| {
        (row.field.to_owned(), json!(best.map(|best| record(best, row.measure))))
    });
    let records = Map::from_iter(records);
    let reasoning = report.reasoning.iter().map(|(grade, pace)| {
        let pace =
            json!({ "moves": pace.moves, "median_ms": pace.median_ms, "total_ms": pace.total_ms });
        (grade.map_or("guess", Grade::name).to_owned(), pace)
    });
    let advice = report.advised().zip(&words.tips).map(|(line, tip)| {
        let text = format!("{}: {}. {} {}", tip.title, tip.cost, tip.evidence, tip.remedy);
        json!({ "topic": line.topic.name(), "text": text })
    });
    json!({
        "level": chapter.tier(),
        "size": totals.level.to_string(),
        "games": totals.games,
        "wins": totals.wins,
        "losses": report.losses(),
        "unlucky": report.line(Topic::Loss(Downfall::BadLuck)).map_or(0, |line| line.count),
        "unranked": totals.unranked,
        "copies": totals.repeats,
        "best_time_ms": records["time_ms"]["value"],
        "records": records,
        "best_times": Vec::from_iter(totals.records.steps.iter().map(|best| record(best, Measure::Time))),
        "time": {
            "total_ms": report.time.total_ms(),
            "thinking_ms": report.time.thinking_ms,
            "moving_ms": report.time.moving_ms,
            "clicking_ms": report.time.clicking_ms,
            "away_ms": report.away_ms,
        },
        "reasoning": Map::from_iter(reasoning),
        "overlooked": report.overlooked,
        "topics": Map::from_iter(report.lines.iter().map(|line| (line.topic.name().into(), topic(line, chapter)))),
        "verdict": words.verdict,
        "advice": Vec::from_iter(advice),
        "clear_lead": report.has_clear_lead,
        "rivals": Vec::from_iter(report.rivals.iter().map(|topic| topic.name())),
    })
}

fn record(best: &Win, measure: Measure) -> Value {
    let value = match measure {
        Measure::Time => json!(best.score.time_ms),
        _ => json!(measure.of(best)),
    };
    json!({ "value": value, "file": best.game, "start": best.start.map(|start| start.to_string()) })
}

fn topic(line: &Line, chapter: &Chapter) -> Value {
    let tenths = |ms: f64| (ms * 10.0).round() / 10.0;
    let estimate =
        |it: Estimate| json!({ "ms": tenths(it.ms), "margin_ms": it.margin_ms.map(tenths) });
    let moment = |moment: &Moment| json!({ "file": chapter.game(moment).0, "time_ms": moment.time_ms, "cost_ms": moment.cost_ms });
    json!({
        "count": line.count,
        "games": line.games,
        "median_ms": line.pace.and_then(|pace| pace.median_ms),
        "each": estimate(line.each),
        "per_game": estimate(line.per_game),
        "established": line.is_established,
        "moments": Vec::from_iter(line.moments.iter().map(moment)),
    })
}
