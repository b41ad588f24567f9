//! The report for scripts. `docs/cli.md` lists the fields.

use saolei_api::Grade;
use saolei_api::habits::{Downfall, Estimate, Line, Moment, Topic};
use saolei_api::records::{Bests, Measure, Records, Rules};
use saolei_api::wording::Wording;
use serde_json::{Map, Value, json};

use super::level::{Chapter, MEASURES, STYLES, Win};
use super::place::Place;

pub fn of(chapter: &Chapter, wording: Wording) -> Value {
    let (totals, report) = (&chapter.totals, &chapter.report);
    let words = wording.report(report);
    let records = Rules::ALL.iter().zip(&totals.records);
    let records = records.map(|(rules, records)| (rules.name().replace('-', "_"), table(records)));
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
        "unranked": totals.unranked,
        "restarts": totals.restarts,
        "copies": totals.repeats,
        "best_time_ms": records["classic"]["all"]["time_ms"]["value"],
        "records": records,
        "analysed": report.games,
        "boards": (report.boards * 1000.0).round() / 1000.0,
        "unfinished": report.unfinished(),
        "losses": report.losses(),
        "unlucky": report.line(Topic::Loss(Downfall::BadLuck)).map_or(0, |line| line.count),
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

/// The records of one mode.
fn table(records: &Records<Win>) -> Value {
    let bests = |bests: &Bests<Win>| {
        let mut fields = json!({ "wins": bests.wins });
        for (measure, field, _) in MEASURES {
            fields[field] = json!(bests.by(measure).map(|best| record(best, measure)));
        }
        fields
    };
    let mut table = json!({ "all": bests(&records.all) });
    for (style, field, _) in STYLES {
        table[field] = bests(records.in_style(style));
    }
    let by_bbbv = records.by_bbbv.iter().map(|(bbbv, (best, wins))| {
        json!({ "bbbv": bbbv, "wins": wins, "time_ms": record(best, Measure::Time) })
    });
    table["best_times"] = records.steps.iter().map(|best| record(best, Measure::Time)).collect();
    table["by_bbbv"] = by_bbbv.collect();
    table
}

/// `fields`, followed by those of a game's `place`.
fn placed(mut fields: Value, place: &Place) -> Value {
    if let (Some(fields), Value::Object(place)) = (fields.as_object_mut(), json!(place)) {
        fields.extend(place);
    }
    fields
}

fn record(best: &Win, measure: Measure) -> Value {
    let value = match measure {
        Measure::Time => json!(best.score.time_ms),
        _ => json!(measure.of(best)),
    };
    let start = best.start.map(|start| start.to_string());
    placed(json!({ "value": value, "start": start }), &best.place)
}

fn topic(line: &Line, chapter: &Chapter) -> Value {
    let tenths = |ms: f64| (ms * 10.0).round() / 10.0;
    let estimate =
        |it: Estimate| json!({ "ms": tenths(it.ms), "margin_ms": it.margin_ms.map(tenths) });
    let moment = |moment: &Moment| {
        let fields = json!({ "at_ms": moment.time_ms, "cost_ms": moment.cost_ms });
        placed(fields, &chapter.game(moment).0)
    };
    json!({
        "count": line.count,
        "games": line.games,
        "median_ms": line.pace.and_then(|pace| pace.median_ms),
        "each": estimate(line.each),
        "per_board": estimate(line.per_board),
        "established": line.is_established,
        "moments": Vec::from_iter(line.moments.iter().map(moment)),
    })
}
