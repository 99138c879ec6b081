#include "helpers/boards.h"
#include "helpers/catch.h"
#include "proof/checker.h"
#include "support/text_file.h"

namespace fivefold {

TEST_CASE("A proof of format 2 starts from its set-up stones", "[proof]") {
  const std::string text = read_text_file(test_data("proof-format-2.txt"), kMaxProofBytes);
  Proof proof = parse_proof(text);
  CHECK(proof.game.start() ==
        Diagram{parse_moves("c3m3m13a15"), parse_moves("f6g6h6"), Colour::white});
  CHECK(check_proof(proof).line.size() == 3);
  CHECK(format_proof(proof) == text);

  proof.steps[0].move = parse_moves("c3")[0];
  CHECK_THROWS_WITH(check_proof(proof, kMaxCheckedDefences, Notation(RowOrigin::bottom, 15)),
                    "c13 is not an empty cell");
}

}  // namespace fivefold
