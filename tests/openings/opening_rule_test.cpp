#include <set>

#include "helpers/catch.h"
#include "openings/opening_rule.h"
#include "support/input_error.h"

namespace fivefold {
namespace {

using ChoiceKind = Choice::Kind;

OpeningState rule_state(OpeningRule rule, std::string_view moves, int fifths = 0,
                        std::string_view offers = "") {
  Game game(Rule::renju, 15, 15);
  game.play_all(parse_moves(moves));
  return opening_after(rule, game, fifths, parse_moves(offers), {});
}

// Each kind of choice that the state takes, found by trying them all.
std::vector<Choice> accepted_choices(const OpeningState& state) {
  const std::vector<Cell> line = parse_moves("h8h9i9j9g10");
  const std::vector<Cell> fifths = parse_moves("g10a1b1c1d1e1f1g1h1i1j1");
  std::vector<Choice> tried = {
      {ChoiceKind::take_black}, {ChoiceKind::take_white}, {ChoiceKind::keep, {fifths[0]}}};
  const auto next = line.begin() + state.situation.stone_count();
  for (auto end = next; end != line.end();) {
    ++end;
    for (const int named : {0, 3}) tried.push_back({ChoiceKind::add_stones, {next, end}, named});
  }
  for (int count = 1; count <= 11; ++count)
    tried.push_back({ChoiceKind::offer, {fifths.begin(), fifths.begin() + count}});
  std::erase_if(tried, [&](const Choice& choice) {
    try {
      state.after(choice);
      return false;
    } catch (const InputError&) {
      return true;
    }
  });
  return tried;
}

// Such as "A+3 Bw B+1 Ao2 Bk B6": who added stones (n: naming a number), took a colour, offered and
// kept, and who then makes which move.
void collect_branches(const OpeningState& state, const std::string& so_far,
                      std::set<std::string>& branches) {
  const std::string who = state.opener_decides ? "A" : "B";
  const std::vector<Choice> choices = accepted_choices(state);
  REQUIRE(choices.empty() == state.duty().is_none());
  if (choices.empty())
    branches.insert(so_far + who + std::to_string(state.situation.stone_count() + 1));
  for (const Choice& choice : choices) {
    const std::string count = std::to_string(choice.moves.size());
    const std::array<std::string, 5> steps = {
        "b", "w", "+" + count + (choice.fifths > 0 ? "n" : ""), "o" + count, "k"};
    collect_branches(state.after(choice),
                     so_far + who + steps.at(static_cast<int>(choice.kind)) + " ", branches);
  }
}

std::set<std::string> branches_of(OpeningRule rule, std::string_view moves = "") {
  std::set<std::string> branches;
  collect_branches(rule_state(rule, moves), "", branches);
  return branches;
}

}  // namespace

TEST_CASE("Every branch of each opening rule", "[openings]") {
  using Branches = std::set<std::string>;
  CHECK(branches_of(OpeningRule::swap1) == Branches{"A+1 Bb A2", "A+1 Bw B2"});
  CHECK(branches_of(OpeningRule::swap2) ==
        Branches{"A+3 Bb A4", "A+3 Bw B4", "A+3 B+2 Ab B6", "A+3 B+2 Aw A6"});
  CHECK(branches_of(OpeningRule::rif) == Branches{"A+3 Bb A+1 Bo2 Ak A6", "A+3 Bw B+1 Ao2 Bk B6"});
  CHECK(branches_of(OpeningRule::yamaguchi) ==
        Branches{"A+3n Bb A+1 Bo3 Ak A6", "A+3n Bw B+1 Ao3 Bk B6"});
  CHECK(branches_of(OpeningRule::soosyrv8) ==
        Branches{"A+3 Bb A+1n Bo3 Ak A6", "A+3 Bb A+1n Bb Bo3 Ak A6", "A+3 Bb A+1n Bw Ao3 Bk B6",
                 "A+3 Bw B+1n Ao3 Bk B6", "A+3 Bw B+1n Ab Ao3 Bk B6", "A+3 Bw B+1n Aw Bo3 Ak A6"});

  const Branches taraguchi = branches_of(OpeningRule::taraguchi10);
  CHECK(taraguchi.size() == 2 * 2 * 2 * 5);
  CHECK(taraguchi.contains("A+1 Bw B+1 Ab A+1 Bw B+1 Ao10 Bk B6"));
  CHECK(taraguchi.contains("A+1 Bb A+1 Bw A+1 Bb A+1 Bw A+1 Bb A6"));
  CHECK(branches_of(OpeningRule::taraguchi10, "h8h9i9j9") ==
        Branches{"Ao10 Bk B6", "Ab A+1 Bb A6", "Ab A+1 Bw B6", "Aw B+1 Ab B6", "Aw B+1 Aw A6"});
}

TEST_CASE("Illegal offers are refused with the reason", "[openings]") {
  const auto offer = [](const char* cells) {
    return rule_state(OpeningRule::rif, "h8h9h10h7", 0, cells);
  };
  CHECK(offer("g9g10").duty().keep);
  CHECK_THROWS_WITH(offer("g9i9"), "g9 and i9 are symmetric, so only one of them may be offered");
  CHECK_THROWS_WITH(offer("g9g9"), "g9 is offered twice");
  CHECK_THROWS_WITH(offer("g9h9"), "h9 is taken");
  CHECK_THROWS_WITH(offer("g9z9"), "z9 is off the board");
  CHECK_THROWS_WITH(offer("g9"), "offer 2 stones, not 1");
  CHECK_THROWS_WITH(offer("g9g10").after({ChoiceKind::keep, parse_moves("i9")}),
                    "i9 is not on offer: g9 g10");
  CHECK_THROWS_WITH(rule_state(OpeningRule::swap2, "h8h9i9", 0, "a1"),
                    ContainsSubstring("does not let you offer"));
}

TEST_CASE("Stones keep to their zones, and fifth moves to their number", "[openings]") {
  CHECK_THROWS_WITH(rule_state(OpeningRule::rif, "h7"),
                    "move 1 must be the centre, h8, and h7 is not");
  CHECK_THROWS_WITH(rule_state(OpeningRule::soosyrv8, "h8h10"), ContainsSubstring("central 3x3"));
  CHECK_THROWS_WITH(rule_state(OpeningRule::taraguchi10, "h8h9i9l8"),
                    ContainsSubstring("central 7x7"));
  CHECK_THROWS_WITH(rule_state(OpeningRule::taraguchi10, "h8h9i9k8")
                        .after({ChoiceKind::take_black, parse_moves("m8")}),
                    ContainsSubstring("central 9x9"));
  CHECK(rule_state(OpeningRule::rif, "h8h9i9a1").duty().offers == 2);
  CHECK(rule_state(OpeningRule::rif, "h8h9").duty().stones == 1);
  CHECK(rule_state(OpeningRule::taraguchi10, "h8h9i9k8a1").duty().is_none());

  CHECK_THROWS_WITH(rule_state(OpeningRule::yamaguchi, "h8h9i9"),
                    ContainsSubstring("must be named"));
  CHECK_THROWS_WITH(rule_state(OpeningRule::soosyrv8, "h8h9i9a1", 9),
                    ContainsSubstring("from 1 to 8"));
  CHECK_THROWS_WITH(rule_state(OpeningRule::soosyrv8, "h8h9i9", 2), ContainsSubstring("no number"));
  CHECK(rule_state(OpeningRule::rif, "h8h9i9a1", 2).duty().offers == 2);
  CHECK_THROWS_WITH(rule_state(OpeningRule::rif, "h8h9i9a1", 3),
                    ContainsSubstring("2 fifth moves"));
}

}  // namespace fivefold
