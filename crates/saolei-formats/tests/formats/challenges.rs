//! Challenge links. Those in `tests/challenges` were written by version 1, and are never rewritten.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use saolei_formats::challenge::{self, Attempt, Challenge, LONGEST_LINK, LONGEST_NAME, Score};
use saolei_formats::{Cause, Fault, Format, Mode, Reader, WriteError, read};
use saolei_rules::{
    Action, Cell, Event, FirstClick, Input, Level, Minefield, Recording, Rng, Size, Tile,
};

use crate::games::{random_game, with_cell_size};
use crate::{files_in, replays, seeded, setting};

const BASE: &str = "https://someone.github.io/saolei/";
const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

fn attempt(recording: Recording, player: &str) -> Attempt {
    let time_ms = recording.play().time_ms();
    Attempt::new(recording, time_ms, player, Mode::STANDARD)
}

fn link(sent: &Challenge) -> String {
    challenge::address(BASE, &challenge::write(sent).unwrap())
}

fn frozen(name: &str) -> String {
    std::fs::read_to_string(Path::new("tests/challenges").join(name)).unwrap().trim().into()
}

fn cause(text: &str) -> Option<Cause> {
    challenge::parse(text).unwrap_err().cause
}

/// Each click that changed a cell, with its time.
fn moves(game: &Attempt) -> Vec<(Action, u32)> {
    let mut playback = game.recording.start();
    let made = |&event: &Event| {
        let made = playback.feed(event).filter(|made| made.effective)?;
        Some((made.action, playback.time_ms()))
    };
    game.recording.events.iter().filter_map(made).collect()
}

/// What a link promises to keep exactly.
fn essence(game: &Attempt) -> impl PartialEq + std::fmt::Debug + use<> {
    let end = game.recording.play();
    let tiles = Vec::from_iter(end.game().size().cells().map(|cell| end.game().tile(cell)));
    let about = (game.player.clone(), game.mode, game.earlier_tries, game.start());
    (about, game.time_ms, end.game().status(), end.clicks(), tiles)
}

/// A win on Expert by a player who flags every mine and chords on every number, hopping about the
/// board at random, with up to `longest_ms` between clicks.
fn erratic_expert(seed: u64, longest_ms: u32) -> Recording {
    let (start, rng) = (Cell::new(3, 3), &mut Rng::new(seed));
    let field = Minefield::random(Level::EXPERT, start, FirstClick::Opening, &mut Rng::new(1));
    let mut recording = Recording::new(field.unwrap(), Vec::new());
    let mut cells = Vec::from_iter(Level::EXPERT.size().cells());
    let mut time_ms = 0;
    for &cell in [start].iter().chain(rng.choose(&mut cells, 480)) {
        let is_mine = recording.minefield.is_mine(cell);
        for &input in if is_mine { &[Input::Mark][..] } else { &[Input::Reveal, Input::Chord] } {
            let [x, y] = [cell.x, cell.y].map(|place| i32::from(place) * 16);
            recording.events.push(Event { time_ms, input, x, y });
            time_ms += rng.below(longest_ms);
        }
    }
    recording
}

#[test]
fn links_of_version_1_read_as_they_always_have() {
    let summary = |game: &Attempt| {
        let (end, moves) = (game.recording.play(), moves(game));
        let (figures, sum) = (end.figures(), moves.iter().map(|made| made.1).sum::<u32>());
        format!(
            "{} {} {} {:?} {} ms, {}/{} 3BV, {} clicks, times {sum}, {} before",
            game.player,
            figures.level,
            game.mode,
            end.game().status(),
            game.time_ms,
            figures.bbbv_solved,
            figures.bbbv,
            figures.clicks.total(),
            game.earlier_tries,
        )
    };
    let [first, answer, messy] = ["v1-challenge.txt", "v1-answer.txt", "v1-unfinished.txt"]
        .map(|name| challenge::parse(frozen(name)).unwrap());
    assert_eq!(
        [&first.game, &answer.game, answer.answers.as_ref().unwrap(), &messy.game].map(summary),
        [
            "扫雷者 8x8/10 standard Won 2500 ms, 5/5 3BV, 8 clicks, times 7500, 0 before",
            "Zoë 30x16/99 upk Won 363011 ms, 148/148 3BV, 844 clicks, times 40769811, 1 before",
            "Ann 30x16/99 standard Won 220296 ms, 148/148 3BV, 254 clicks, times 23220496, 0 before",
            " 7x5/8 standard Playing 863593 ms, 5/20 3BV, 55 clicks, times 5779456, 0 before",
        ]
    );
    assert_eq!((first.score, first.answers), (Score::default(), None));
    assert_eq!(answer.score, Score { won: 2, lost: 1, drawn: 3 });
}

/// A game as `v1-pinned.tsv` has it. The digest is of every click and of the board at the end.
fn pinned_fields(game: &Attempt) -> [String; 8] {
    let (end, size) = (game.recording.play(), game.recording.minefield.size());
    let click = |event: &Event| {
        let inputs = [(Input::Reveal, 'r'), (Input::Mark, 'm'), (Input::Chord, 'c')];
        let (_, letter) = inputs.into_iter().find(|input| input.0 == event.input)?;
        let cell = event.cell(size, game.recording.cell_size);
        let index = cell.map(|cell| size.index(cell).to_string()).unwrap_or_default();
        Some(format!("{letter}{index}@{} ", event.time_ms))
    };
    let face = |cell| match (game.recording.minefield.is_mine(cell), end.game().tile(cell)) {
        (true, Tile::Exploded) => 'X',
        (true, _) => '*',
        (_, Tile::Open(_)) => 'o',
        (_, Tile::Flag | Tile::WrongFlag) => 'F',
        _ => '.',
    };
    let mut text = String::from_iter(game.recording.events.iter().filter_map(click));
    text.extend(size.cells().map(face));
    let (figures, status) = (end.figures(), end.game().status());
    assert_eq!(figures.time_ms, game.time_ms);
    [
        game.player.clone(),
        game.mode.code().to_string(),
        game.earlier_tries.to_string(),
        if status.is_over() { format!("{status:?}").to_lowercase() } else { "unfinished".into() },
        game.time_ms.to_string(),
        format!("{}/{}", figures.bbbv_solved, figures.bbbv),
        figures.clicks.total().to_string(),
        format!("{:08x}", CRC.checksum(text.as_bytes())),
    ]
}

/// A reader plays the game, so a change to the rules could turn old links into other games. If this
/// fails after one, `v1.rs` needs its own copy of the old rule. The table must stay as it is.
#[test]
fn pinned_links_give_the_same_games_whatever_becomes_of_the_rules() {
    let table = frozen("v1-pinned.tsv");
    for row in table.lines().skip(1).map(|line| Vec::from_iter(line.split('\t'))) {
        let read = challenge::parse(row[1]).unwrap_or_else(|error| panic!("{}: {error}", row[0]));
        let Score { won, lost, drawn } = read.score;
        let mut fields = vec![
            read.game.recording.minefield.level().to_string(),
            format!("{won}-{lost}-{drawn}"),
            read.series.map(|series| series.to_string()).unwrap_or_default(),
        ];
        fields.extend([&read.game].into_iter().chain(&read.answers).flat_map(pinned_fields));
        assert_eq!(fields, row[2..], "{}", row[0]);
        let again = challenge::parse(link(&read)).unwrap();
        assert_eq!((again.score, again.series), (read.score, read.series));
    }
    assert_eq!(table.lines().count(), 30);
}

#[test]
fn a_board_is_known_to_need_no_guess_whatever_the_mode_of_its_game() {
    let plain = challenge::parse(frozen("v1-answer.txt")).unwrap();
    for form in 0..8 {
        let mut sent = plain.clone();
        sent.answers.take_if(|_| form & 1 == 0);
        (sent.series, sent.no_guess) = ((form & 2 != 0).then_some(7), form & 4 != 0);
        let read = challenge::parse(link(&sent)).unwrap();
        let about = |it: &Challenge| (it.answers.is_some(), it.series, it.no_guess, it.game.mode);
        assert_eq!(about(&read), about(&sent));
    }
    let marked = challenge::parse(frozen("v1-no-guess.txt")).unwrap();
    assert_eq!((marked.no_guess, marked.game.mode, marked.game.time_ms), (true, Mode::UPK, 2500));
    for (code, no_guess) in [(0, false), (5, true), (6, true), (8, false)] {
        let mut game = marked.game.clone();
        game.mode = Mode::from_code(code);
        assert_eq!(challenge::parse(link(&Challenge::new(game))).unwrap().no_guess, no_guess);
    }
}

#[test]
fn a_score_keeps_its_parts() {
    let sent = challenge::parse(frozen("v1-parts.txt")).unwrap();
    let parts = [sent.score, sent.raced, sent.round].map(|it| [it.won, it.lost, it.drawn]);
    assert_eq!((parts, sent.series), ([[7, 5, 3], [4, 2, 1], [0, 1, 0]], Some(0x1234_5678)));
    assert_eq!(challenge::write(&sent), Ok(challenge::find(frozen("v1-parts.txt")).unwrap()));
}

#[test]
fn any_game_comes_back_with_its_clicks_and_their_times() {
    let (mut outcomes, mut links) = (std::collections::HashSet::new(), String::new());
    for seed in 0..1500 {
        let game = attempt(with_cell_size(random_game(seed), 16 + seed as u16 % 9), "<b>雷\n");
        let sent = Challenge::new(game.clone());
        if game.start().is_none() {
            assert_eq!(challenge::write(&sent), Err(WriteError::NoStart));
            continue;
        }
        let received = challenge::parse(link(&sent)).unwrap();
        assert_eq!(essence(&received.game), essence(&game), "{seed}");
        assert_eq!(moves(&received.game), moves(&game), "{seed}");
        assert_eq!(received.game.recording.play().time_ms(), game.time_ms, "{seed}");
        assert_eq!(link(&received), link(&sent), "{seed}");
        links += &link(&sent);
        outcomes.insert(game.recording.play().game().status());
    }
    assert_eq!(outcomes.len(), 3);
    assert_eq!(CRC.checksum(links.as_bytes()), 1_470_152_930);
}

#[test]
fn a_slow_and_erratic_expert_game_fits_and_keeps_its_exact_time() {
    let game = attempt(erratic_expert(1, 2000), "A name of some length");
    assert!(game.recording.play().clicks().total() > 800);
    let text = link(&Challenge::new(game.clone()));
    assert!(text.len() <= LONGEST_LINK, "{}", text.len());
    let received = challenge::parse(text).unwrap().game;
    assert_eq!(essence(&received), essence(&game));
    let is_close = |(new, old): (&(_, u32), &(_, u32))| new.0 == old.0 && old.1 - new.1 < 100;
    assert!(moves(&received).iter().zip(&moves(&game)).all(is_close));
}

#[test]
fn a_stated_time_stands_only_if_the_clicks_bear_it_out() {
    let mut game = challenge::parse(frozen("v1-challenge.txt")).unwrap().game;
    for (stated, time_ms) in [(1500, 1500), (2503, 2503), (1499, 2500), (60_000, 2500)] {
        game.time_ms = stated;
        let received = challenge::parse(link(&Challenge::new(game.clone()))).unwrap().game;
        game.time_ms = time_ms;
        assert_eq!(essence(&received), essence(&game));
        assert_eq!(received.recording.play().time_ms(), time_ms);
    }
}

#[test]
fn what_cannot_be_held_is_refused_or_cut() {
    let mut sent = challenge::parse(frozen("v1-challenge.txt")).unwrap();
    sent.game.player = "雷".repeat(LONGEST_NAME);
    let name = challenge::parse(link(&sent)).unwrap().game.player;
    assert_eq!(name, "雷".repeat(LONGEST_NAME / 3));
    sent.answers = Some(attempt(erratic_expert(1, 10), ""));
    assert_eq!(challenge::write(&sent), Err(WriteError::OtherBoard));

    let field = Minefield::new(Size::new(3, 1).unwrap(), [Cell::new(1, 0)]).unwrap();
    let click = Event { time_ms: 0, input: Input::Reveal, x: 0, y: 0 };
    let endless = attempt(Recording::new(field, vec![click; (1 << 20) + 1]), "");
    assert_eq!(challenge::write(&Challenge::new(endless)), Err(WriteError::TooManyClicks));
}

#[test]
fn a_link_is_found_however_it_was_carried() {
    let text = frozen("v1-answer.txt");
    let sent = challenge::parse(&text).unwrap();
    let wrapped = |width: usize, gap: &str| {
        let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        Vec::from_iter(lines).join(gap)
    };
    for carried in [
        format!("30x16x99 in 3 minutes: {text}. Can you beat it?"),
        format!("（{text}）快来！"),
        format!("[{}…]({text})", &text[..60]),
        format!("<a href=\"{text}\">race</a>"),
        format!("https://chat.example/out?to={}&b=1", text.replace('#', "%23").replace('/', "%2F")),
        text.replace("example.org/", "example.org/challenge/?from=chat").replace("#/c", "#/C"),
        wrapped(76, "\r\n"),
        wrapped(76, "=\n"),
        wrapped(25, "\n> > "),
        wrapped(40, "%20"),
        wrapped(30, "\u{200b}"),
    ] {
        assert_eq!(challenge::parse(&carried).as_ref(), Ok(&sent), "{carried}");
        let utf16 =
            format!("\u{feff}{carried}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [utf16, carried.into_bytes()] {
            let document = read(&bytes, Some("link.txt")).unwrap();
            assert_eq!(document.format(), Some(Format::Challenge));
            assert_eq!(Attempt::from(replays(&document)[0].clone()).recording, sent.game.recording);
        }
    }
    assert_eq!(
        challenge::find("https://example.org/#/daily").unwrap_err().fault,
        Fault::UnknownFormat
    );
}

#[test]
fn every_cut_and_every_changed_character_is_told() {
    let text = frozen("v1-challenge.txt");
    for at in text.rfind('/').unwrap() + 1..text.len() {
        assert_eq!(cause(&text[..at]), Some(Cause::ChallengeCut));
        let as_position = Reader::new().read_position(&text.as_bytes()[..at], None, &|_| true);
        assert_eq!(as_position.unwrap_err().cause, Some(Cause::ChallengeCut));
        for &digit in DIGITS.iter().filter(|&&digit| digit != text.as_bytes()[at]) {
            let changed = format!("{}{}{}", &text[..at], char::from(digit), &text[at + 1..]);
            assert!(matches!(cause(&changed), Some(Cause::ChallengeAltered | Cause::ChallengeCut)));
        }
    }
}

/// A link with a sound length and checksum, made as `docs/formats.md` says.
fn sealed(version: char, body: &[u8]) -> String {
    let spell = |value: u64, length| {
        let digit = |place| char::from(DIGITS[(value / 62u64.pow(place) % 62) as usize]);
        String::from_iter((0..length).rev().map(digit))
    };
    let code = format!("{version}{}{}", spell(body.len() as u64, 4), str::from_utf8(body).unwrap());
    let sum = CRC.checksum(code.as_bytes());
    challenge::address("", &(code + &spell(sum.into(), 6)))
}

fn body(name: &str) -> Vec<u8> {
    let code = challenge::find(frozen(name)).unwrap().into_bytes();
    code[5..code.len() - 6].to_vec()
}

#[test]
fn a_later_version_and_a_senseless_body_are_told_apart() {
    let body = body("v1-challenge.txt");
    assert!(challenge::parse(sealed('1', &body)).is_ok());
    assert_eq!(cause(&sealed('2', &body)), Some(Cause::ChallengeVersion));
    for body in [&[][..], &[b'z'; 5000], &[b'0'; 5000], &[&body[..], b"0"].concat()] {
        assert_eq!(cause(&sealed('1', body)), Some(Cause::ChallengeInvalid));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// A checksum stops accidents, and nothing else.
    #[test]
    fn a_forged_body_is_refused_or_is_a_game(
        mut body in select(vec![body("v1-challenge.txt"), body("v1-unfinished.txt")]),
        edits in prop::collection::vec((any::<Index>(), select(DIGITS)), 1..3),
    ) {
        for (index, digit) in edits {
            *index.get_mut(&mut body) = digit;
        }
        match challenge::parse(sealed('1', &body)) {
            Ok(forged) => {
                let again = challenge::parse(link(&forged)).unwrap();
                prop_assert_eq!(essence(&again.game), essence(&forged.game));
            }
            Err(error) => prop_assert_eq!(error.cause, Some(Cause::ChallengeInvalid)),
        }
    }
}

#[test]
#[ignore = "needs SAOLEI_SAMPLES"]
fn real_samples_make_short_links_with_the_same_game() {
    let mut experts = 0;
    for (name, bytes) in files_in(&setting("SAOLEI_SAMPLES")) {
        for replay in replays(&read(&bytes, Some(&name)).unwrap()) {
            let game = Attempt::from(replay.clone());
            let text = link(&Challenge::new(game.clone()));
            assert_eq!(essence(&challenge::parse(&text).unwrap().game), essence(&game), "{name}");
            if game.recording.minefield.level() == Level::EXPERT {
                assert!(text.len() <= 1200, "{name}: {}", text.len());
                experts += 1;
            }
        }
    }
    assert!(experts > 0);
}
