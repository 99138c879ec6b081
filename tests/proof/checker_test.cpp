#include "proof/checker.h"

#include "game/notation.h"
#include "helpers/boards.h"
#include "helpers/catch.h"
#include "support/input_error.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

std::string sample_proof() {
  return read_text_file(test_data("proof-format-1.txt"), kMaxProofBytes);
}

std::string sample_with(const std::string& old_text, const std::string& new_text) {
  std::string text = sample_proof();
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string proof_text(const std::string& rule, const std::string& moves, const std::string& steps,
                       const std::string& size = "15x15") {
  return "fivefold-proof 1\nrule " + rule + "\nsize " + size + "\nmoves " + moves + "\n" + steps;
}

// "valid", or the fault.
std::string verdict_on(const std::string& text) {
  try {
    check_proof(parse_proof(text));
    return "valid";
  } catch (const InvalidProof& fault) {
    return fault.what();
  }
}

}  // namespace

TEST_CASE("a proof of the first format is read, checked and written back", "[proof]") {
  const Proof proof = parse_proof(sample_proof());
  const CheckedProof checked = check_proof(proof);
  CHECK(checked.line.size() == 5);
  CHECK(checked.defences > 216);
  Game game = proof.game;
  game.play_all(checked.line);
  CHECK(game.winner() == Colour::black);
  CHECK(parse_proof(format_proof(proof)).steps == proof.steps);
}

TEST_CASE("a defence left out or answered badly is found", "[proof]") {
  CHECK(verdict_on(sample_with(" *:2", "")) == "after j8 b1, that defence has no answer");
  CHECK(verdict_on(sample_with(" g8:3", "")) == "after j8 g8 k8 l8, that defence has no answer");
  CHECK(verdict_on(sample_with(" k8:3", "")) == "after j8 k8, k8 is not an empty cell");
  CHECK(verdict_on(sample_with("*:2", "*:4")) == "after j8 b1, there is no step 4");
  CHECK(verdict_on(sample_with("g8:3", "g8:3 z30:3")) == "after j8, z30 is not an empty cell");
}

TEST_CASE("the loser's own fours and fives count", "[proof]") {
  const std::string corners = "a1i8o1j9a15j10o15";
  CHECK(verdict_on(sample_with(corners, "a1i8a2j9a3j10a5")) == "after j8, white makes five at a4");
  CHECK(verdict_on(sample_with(corners, "a1i8a2j9a3j10o15")) ==
        "after j8 a4 k8, white makes five at a5");
}

TEST_CASE("a proof holds only under its own rule", "[proof]") {
  CHECK(verdict_on(sample_with("freestyle", "renju")) == "j8 is forbidden: double three");

  const std::string six = "a8a1b8c1c8e1e8g1f8i1";
  CHECK(verdict_on(proof_text("freestyle", six, "1 d8")) == "valid");
  CHECK_THAT(verdict_on(proof_text("standard", six, "1 d8")), ContainsSubstring("no answer"));

  // In caro, blocking one end of this open four closes the five at the other.
  CHECK(verdict_on(proof_text("freestyle", "d8b8e8i8f8a3", "1 g8")) == "valid");
  CHECK_THAT(verdict_on(proof_text("caro", "d8b8e8i8f8a3", "1 g8")),
             ContainsSubstring("no answer"));
}

TEST_CASE("a forbidden block is no defence", "[proof]") {
  // White's four on the diagonal can be blocked only at h8, which makes Black two threes.
  const std::string moves = "i8e5j8f6h9g7h10a15d4";
  CHECK(verdict_on(proof_text("renju", moves, "1 i9")) == "valid");
  CHECK(verdict_on(proof_text("standard", moves, "1 i9")) ==
        "after i9 h8, that defence has no answer");
  CHECK(verdict_on(proof_text("renju", moves, "1 i9 h8:1")) ==
        "after i9, h8 is forbidden: double three");
}

TEST_CASE("a full board and a finished game prove nothing", "[proof]") {
  const std::string drawn = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5";
  CHECK(verdict_on(proof_text("freestyle", drawn, "1 e5", "5x5")) == "after e5, the board is full");
  CHECK(verdict_on(proof_text("freestyle", drawn + "e5", "1 e5", "5x5")) ==
        "the game is over already");
}

TEST_CASE("checking stops at its limit", "[proof]") {
  CHECK_THROWS_WITH(check_proof(parse_proof(sample_proof()), 100),
                    ContainsSubstring("more than 100 defences"));
}

TEST_CASE("a malformed proof is refused with its line", "[proof]") {
  const auto refuses = [](const std::string& text, const std::string& message) {
    CHECK_THROWS_WITH(parse_proof(text), ContainsSubstring(message));
  };
  refuses("", "line 1: expected a line that starts with");
  refuses(sample_with("proof 1", "proof 3"), "version 3 needs a newer");
  refuses(sample_with("15x15", "15"), "line 3: expected a size");
  refuses(sample_with("o15", "h8"), "line 4: move 8 (h8) is on an occupied cell");
  refuses(sample_with("2 k8", "5 k8"), "line 7: expected step 2");
  refuses(sample_with("g8:3", "g8"), "is not REPLY:STEP");
  refuses(sample_with("g8:3", "g8:0"), "is not a number from 1 up");
  refuses(sample_with("g8:3", "g8g9:1"), "is not one cell");
  refuses(sample_with("g8:3", std::string(70'000, ':')), "line 6: line longer than");
  std::string replies;
  for (int i = 0; i < kMaxCells; ++i) replies += " g8:3";
  refuses(sample_with("g8:3", replies), "more replies than any board has cells");
}

}  // namespace fivefold
