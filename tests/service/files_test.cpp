#include "service/files.h"

#include <algorithm>

#include "helpers/boards.h"
#include "helpers/catch.h"
#include "helpers/trees.h"
#include "service/request.h"
#include "support/text_file.h"

namespace fivefold {
namespace {

std::string sample_to_serve(const std::string& name) {
  return read_file(test_data("cases/" + name), 1 << 16);
}

Json served_read(const std::string& bytes, const std::string& request = "{}") {
  return read_to_json(Json::parse(request), bytes);
}

// In an order of their own, since a study gives some properties keys and lists the others.
std::string sorted_properties(const GameTree& tree) {
  std::string text;
  for (NodeId node = kRoot; node < tree.node_count(); ++node) {
    std::vector<std::string> all;
    for (const auto& [name, value] : tree.properties(node))
      all.push_back(std::string(name).append(value));
    std::sort(all.begin(), all.end());
    text += joined(all) + ";";
  }
  return text;
}

}  // namespace

TEST_CASE("A file that is opened and saved keeps everything, in both forms", "[service]") {
  const std::string name = GENERATE("full-header.sgf", "labels.sgf", "lost-by-foul.sgf",
                                    "pass-in-line.sgf", "server-game.sgf", "lost-on-time.sgf");
  CAPTURE(name);
  const std::string file = sample_to_serve(name);
  const GameTree tree = tree_in(file);
  CHECK(tree_in(write_to_json(served_read(file, R"({"flat":true})")).at("text").text()) == tree);

  const Json study = served_read(file);
  const std::string saved = write_to_json(study).text();
  CHECK(main_moves(tree_in(saved)) == main_moves(tree));
  CHECK(study.at("tree").items().size() == main_line(tree).moves.size());
  CHECK(sorted_properties(tree_in(saved)) == sorted_properties(tree));
  CHECK(served_read(saved).dump() == study.dump());
}

TEST_CASE("Moves that are tried at the end of a recorded game are a variation", "[service]") {
  Json study = served_read(sample_to_serve("lost-on-time.sgf"));
  Json tree = study.at("tree");
  for (const char* move : {"k8", "g8", "l8"}) {
    tree.push(Json::object().set("parent", tree.items().size() - 1).set("move", move));
  }
  const std::string saved = write_to_json(study.set("tree", tree)).text();
  CHECK(game_information(tree_in(saved), "RE") == "W+T");
  CHECK(main_moves(tree_in(saved)) == "h8a1i8a3j8a5");
  CHECK(served_read(saved).at("tree").dump() == tree.dump());
}

TEST_CASE("A result is added only where none is recorded", "[service]") {
  CHECK_THAT(write_to_json(served_read("a1b1a2b2a3b3a4b4a5")).text(), ContainsSubstring("RE[B+1]"));
}

TEST_CASE("A collection is read whole, with the rule that each game is given", "[service]") {
  const std::string file = "(;RU[RIF]AB[aa:ab]C[50%;a|b](;W[hh])(;AE[aa];W[]))(;SZ[9];B[aa])";
  const Json all = served_read(file, R"({"flat":true,"game":"all"})");
  const std::vector<Json>& trees = all.at("trees").items();
  CHECK(all.at("games").integer() == 2);
  CHECK(trees.at(0).at("nodes").text() ==
        "1---RU=RIF|AB=aa|AB=ab|C=50%25%3Ba%7Cb;2Whh;1---AE=aa;0W--;");
  CHECK(trees.at(0).at("rule").text() == "renju");
  CHECK(trees.at(1).at("rule_assumed").boolean());
  CHECK_THAT(trees.at(1).at("warnings").dump(),
             ContainsSubstring("freestyle; as_rule sets another"));
  CHECK(served_read(write_to_json(all).at("text").text(), R"({"flat":true,"game":"all"})").dump() ==
        all.dump());
}

TEST_CASE("A library in an unknown character set opens, and is saved with its bytes", "[service]") {
  const std::string library = sample_to_serve("gbk-comment.lib");
  for (Json opened : {served_read(library), served_read(library, R"({"flat":true})")}) {
    CHECK(opened.at("needs_charset").boolean());
    const Json saved = write_to_json(opened.set("to", "lib"));
    CHECK(file_bytes_of(saved).substr(20) == library.substr(20));
    CHECK(saved.at("warnings").items().empty());
  }
}

TEST_CASE("A text is read as Unicode, whatever set it declares", "[service]") {
  const Json request = Json::object().set("text", "(;CA[GBK]PB[浦月];B[hh])");
  CHECK(read_to_json(request, file_bytes_of(request)).at("black").text() == "浦月");
}

TEST_CASE("Moves without a tree are written as the game", "[service]") {
  for (const char* request : {R"({"moves":"h8i9"})", R"({"moves":"h8i9","tree":[]})"}) {
    CHECK(main_moves(tree_in(write_to_json(Json::parse(request)).text())) == "h8i9");
  }
  CHECK(main_moves(tree_in(write_to_json(Json::parse(R"({"moves":""})")).text())).empty());
}

TEST_CASE("A tree that is written keeps its rule, unless another is given", "[service]") {
  const auto written_rule = [](const std::string& keys) {
    const Json request = Json::parse(R"({"trees":[{"nodes":"0---RU=RIF;")" + keys + "}]}");
    return named_rule(tree_in(write_to_json(request).at("text").text())).rule;
  };
  CHECK(written_rule("") == Rule::renju);
  CHECK(written_rule(R"(,"rule":"caro")") == Rule::caro);
}

TEST_CASE("Nodes that make no tree are refused", "[service]") {
  const std::string nodes = GENERATE("", "0Bhh;", "1---;", "0---;0Bhh;", "1---;0Bh1;", "1---;0Xhh;",
                                     "0---c]=x;", "0---C;", "1---;3Bhh;0Wii;");
  const Json request =
      Json::object().set("trees", Json::array().push(Json::object().set("nodes", nodes)));
  CHECK_THROWS_WITH(write_to_json(request), ContainsSubstring("trees: nodes: "));
}

}  // namespace fivefold
