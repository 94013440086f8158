//! Tests the dealing of sets. `good_boards` and `days` cover what sets share with other days.

use std::collections::BTreeSet;

use crate::deal::SheetOptions;
use crate::deal::{
    BoardsByDay, Constraint, DealError, DealRequest, Dealt, Replacement, deal, deal_idea,
    large_tile_choices, sheet_of, worksheet,
};
use crate::puzzle::{Board, Ruleset};
use crate::solve::{Idea, analyse};

const MONDAY: i32 = 20_787;
/// Boards under this base are plentiful, and quick to deal.
const BASE: &str = "reach.4.1-12.asm.positive.some.20-80";

fn set(stages: &str) -> Ruleset {
    format!("{BASE}{stages}").parse().unwrap()
}

fn boards(dealt: &[Dealt]) -> Vec<Board> {
    dealt.iter().map(|dealt| dealt.board).collect()
}

fn site_days(ruleset: &Ruleset, count: i32) -> Result<Vec<Vec<Board>>, DealError> {
    let request = DealRequest {
        ruleset,
        seed: "",
        start: MONDAY,
        days: (MONDAY..MONDAY + count).collect(),
        history: BoardsByDay::new(),
        off_days: Default::default(),
        avoided: BoardsByDay::new(),
    };
    Ok(request.deal(&|_| ())?.days.iter().map(|day| boards(day)).collect())
}

/// A site's year, and then two weeks as a device deals them.
fn days_everywhere(ruleset: &Ruleset) -> Vec<Vec<Board>> {
    let on_device = (0..14).map(|day| boards(&deal(ruleset, "", day).unwrap()));
    site_days(ruleset, 365).unwrap().into_iter().chain(on_device).collect()
}

fn difficulty(board: &Board, ruleset: &Ruleset) -> u32 {
    analyse(board, ruleset).unwrap().hundredths()
}

fn assert_follows_stages(day: &[Board], ruleset: &Ruleset) {
    assert_eq!(day.len(), ruleset.boards_a_day());
    for (index, board) in day.iter().enumerate() {
        let (stage, analysis) = (ruleset.for_board(index), analyse(board, ruleset).unwrap());
        let settings = stage.settings();
        assert!(stage.supply().has_hand(board.tiles()), "{board} in {stage}");
        assert!(settings.target_range.contains(&board.target()), "{board} in {stage}");
        assert!(settings.ratings.contains(analysis.rating()), "{board} in {stage}");
        assert!(!settings.unique || analysis.has_one_route(), "{board} in {stage}");
    }
    let targets = BTreeSet::from_iter(day.iter().map(Board::target));
    assert_eq!(targets.len(), day.len(), "{day:?}");
}

#[test]
fn each_board_follows_its_stage() {
    let ruleset = set("~c3.g10-30~r4~u1~s3-3x1-9p1-1x25_50.g100-200");
    days_everywhere(&ruleset).iter().for_each(|day| assert_follows_stages(day, &ruleset));
}

#[test]
fn targets_differ_even_where_there_are_only_just_enough() {
    for stages in ["~g30-33~g30-33~g30-33~g30-33", "~g23-25~g24-24", "~g30-32~g30-31~g31-32"] {
        let ruleset = set(stages);
        days_everywhere(&ruleset).iter().for_each(|day| assert_follows_stages(day, &ruleset));
    }
}

#[test]
fn equal_stages_rise_and_repeat_no_board_of_one_another() {
    for ruleset in [set("~base~base~base"), set("~g24-24~g24-24")] {
        let year = site_days(&ruleset, 365).unwrap();
        let different = BTreeSet::from_iter(year.iter().flatten().map(|board| board.sorted()));
        assert_eq!(different.len(), 365 * ruleset.boards_a_day(), "{ruleset}");
        for day in days_everywhere(&ruleset) {
            assert!(day.is_sorted_by_key(|board| difficulty(board, &ruleset)), "{day:?}");
        }
    }
}

#[test]
fn a_set_with_few_boards_does_not_have_one_twice_in_a_day() {
    let ruleset: Ruleset = "reach.3.2-4.am.positive.all.14-20~base~base".parse().unwrap();
    for day in days_everywhere(&ruleset) {
        assert_ne!(day[0].sorted(), day[1].sorted());
    }
}

#[test]
fn a_stage_that_can_deal_nothing_is_named() {
    let ruleset = set("~base~c3.s1-2.g900-999~base");
    let error = DealError::UnmetInStage(1, Constraint::Reachable);
    assert!(error.to_string().starts_with("in stage 2, no board can be dealt: "));
    assert_eq!(site_days(&ruleset, 1).err().as_ref(), Some(&error));
    assert_eq!(deal(&ruleset, "", 0).err().as_ref(), Some(&error));
    assert_eq!(deal_idea(&ruleset, "", Idea::Factors).err().as_ref(), Some(&error));
    assert_eq!(worksheet(&ruleset, &sheet_options(6)).err(), Some(error));
}

#[test]
fn a_set_keeps_to_its_stages_as_its_boards_are_replaced() {
    let ladder = Ruleset::builtin("reach-ladder").unwrap();
    for ruleset in [&ladder, &set("~c3.g30-33~g30-33~g30-33")] {
        let mut day = boards(&deal(ruleset, "", MONDAY).unwrap());
        for place in 0..day.len() {
            let dealt = day[place];
            let replacement =
                Replacement { ruleset, seed: "", day: MONDAY, place, dealt, current: &day };
            day[place] = replacement.deal(&|board| *board == dealt.sorted()).unwrap().board;
            assert_ne!(day[place], dealt);
            assert_follows_stages(&day, ruleset);
            let rises = day.is_sorted_by_key(|board| difficulty(board, ruleset));
            assert!(rises || *ruleset != ladder, "{day:?}");
        }
    }
}

#[test]
fn a_set_offers_no_choice_of_large_tiles() {
    assert!(large_tile_choices(&Ruleset::builtin("reach-ladder").unwrap()).is_empty());
}

fn sheet_options(count: usize) -> SheetOptions {
    SheetOptions {
        count: Some(count),
        seed: String::new(),
        operators: None,
        tile_count: None,
        tile_range: None,
        target_range: None,
        difficulty: None,
    }
}

#[test]
fn a_sheet_shares_its_boards_among_the_stages_and_opens_again() {
    let ruleset = set("~c3.g10-19~c4~c5.g100-200");
    for (count, shares) in [(1, [1, 0, 0]), (7, [3, 2, 2]), (12, [4, 4, 4])] {
        let sheet = worksheet(&ruleset, &sheet_options(count)).unwrap();
        let boards = boards(&sheet.boards);
        let of_size = |size| boards.iter().filter(|board| board.tiles().len() == size).count();
        assert_eq!([3, 4, 5].map(of_size), shares);
        assert!(boards.is_sorted_by_key(|board| difficulty(board, &ruleset)));
        assert_eq!(sheet_of(sheet.ruleset.clone(), &boards).unwrap().code(), sheet.code());
    }
}

#[test]
fn a_teachers_choices_override_every_stage() {
    for tile_count in [2, 4] {
        let options = SheetOptions {
            tile_count: Some(tile_count),
            tile_range: Some(2..=9),
            target_range: Some(10..=40),
            ..sheet_options(9)
        };
        for Dealt { board, .. } in worksheet(&set("~c3.s20-30~g100-200"), &options).unwrap().boards
        {
            assert_eq!(board.tiles().len(), tile_count);
            assert!(board.tiles().iter().all(|&tile| tile <= 9) && board.target() <= 40, "{board}");
        }
    }
}
