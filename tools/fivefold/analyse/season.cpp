#include "tools/fivefold/analyse/season.h"

#include <algorithm>
#include <ostream>

#include "records/sgf.h"
#include "service/annotation.h"
#include "service/season.h"
#include "support/in_order.h"
#include "support/text.h"
#include "support/text_file.h"
#include "support/version.h"
#include "system/replaced_file.h"
#include "tools/fivefold/analyse/review_store.h"
#include "tools/fivefold/analyse/season_page.h"
#include "tools/fivefold/analyse/season_tables.h"
#include "tools/fivefold/terminal/game_files.h"

namespace fivefold {
namespace {

struct SeasonGame {
  std::string file;
  std::size_t number;  // in the file
  LoadedGame loaded;
  ReviewRequest request;
  std::uint64_t key;  // of all that its review depends on
};

std::string settings_text(const AnalyseOptions& options) {
  const ReviewRequest request = options.review_request({});
  const std::string weights = encode_weights(options.engine.nnue->weights());
  return Json::object()
      .set("version", version())
      .set("weights", std::to_string(fingerprint_of_text(weights)))
      .set("hash_mb", options.engine.hash_mb)
      .set("time_ms", request.effort.time_ms)
      .set("depth", request.effort.depth)
      .set("nodes", request.effort.nodes)
      .set("from", request.from)
      .dump();
}

class SeasonRun {
 public:
  SeasonRun(const AnalyseOptions& options, Console& console)
      : options_(options),
        console_(console),
        progress_(options.json ? console.err : console.out),
        settings_(settings_text(options)),
        season_(options.player) {
    open_new_file(page_file_, options.html, "--html");
    open_new_file(sgf_file_, options.sgf, "--sgf");
  }

  int run() {
    read_games();
    open_store();
    announce();
    run_in_order(
        0, std::ssize(games_), options_.games_at_once,
        [&] { return [&](std::int64_t index) { return review(games_[index]); }; },
        [&](Json& finished) {
          take(finished);
          return true;
        });
    report();
    const bool had_store = store_.has_value();
    store_.reset();
    if (had_store && options_.keep.empty()) std::filesystem::remove(store_path());
    return errors_.empty() ? kExitSuccess : kExitUsage;
  }

 private:
  void read_games() {
    PlayerFilter filter(options_.player);
    GameFiles files(
        options_.input.request_for_many(), console_,
        [&](const std::string& file, std::size_t number, LoadedGame&& loaded) {
          if (filter.passes(loaded.tree)) {
            const std::optional<Colour> side = filter.side_in(loaded.tree);
            add_game({file, number, std::move(loaded), options_.review_request(side), 0});
          }
          return games_.size() <= kMostSeasonGames;
        });
    files.read(options_.operands);
    errors_ = files.errors();
    filter.require_a_game();
    if (games_.empty()) throw InputError("there is no game to review");
    if (games_.size() > kMostSeasonGames) {
      throw InputError("there are more than " + std::to_string(kMostSeasonGames) +
                       " games; --player picks those of one player");
    }
  }

  void add_game(SeasonGame game) {
    const std::optional<Colour> side = game.request.player;
    game.key = fingerprint_of_text(settings_ + std::string(side ? colour_name(*side) : "") +
                                   review_to_json(game.loaded, {}).dump());
    // Each game has a workbench of its own, and none should have to arrange the network.
    const Rule rule = game.loaded.game.rule();
    networks_[index_of(rule)] = options_.engine.nnue->network(rule);
    games_.push_back(std::move(game));
  }

  // By default it is named after the command, so that the same one finds it again.
  std::filesystem::path store_path() const {
    if (!options_.keep.empty()) return to_path(options_.keep);
    const std::string command = Json::array_of(options_.operands).dump() + options_.player;
    return "fivefold-" + std::to_string(fingerprint_of_text(command + settings_) >> 32) +
           ".reviews";
  }

  void open_store() {
    try {
      store_.emplace(store_path());
    } catch (const FileInUse&) {
      throw;
    } catch (const std::runtime_error& error) {
      if (!options_.keep.empty()) throw;
      print_warnings(console_, {std::string(error.what()) +
                                "; without --keep FILE, an interrupted run starts again"});
    }
  }

  bool is_stored(const SeasonGame& game) const { return store_ && store_->has(game.key); }

  void announce() const {
    const auto stored = std::count_if(games_.begin(), games_.end(),
                                      [&](const SeasonGame& game) { return is_stored(game); });
    progress_ << "Reviewing " << counted(games_.size(), "game") << ", " << options_.games_at_once
              << " at a time"
              << (stored == 0 ? "" : "; " + std::to_string(stored) + " were done before") << "."
              << (store_ ? " After an interruption, the same command goes on." : "") << std::endl;
  }

  // With empty tables, so that a review does not depend on which came before it.
  Json review(const SeasonGame& game) {
    if (store_ && store_->has(game.key)) return store_->earlier(game.key);
    std::vector<ReviewedMove> moves;
    if (game.request.from <= game.loaded.game.moves().size()) {
      Workbench workbench(options_.engine);
      moves = run_review(game.loaded, game.request, workbench, [](std::size_t) {});
    }
    Json json = review_to_json(game.loaded, moves);
    if (store_) store_->add(game.key, json);
    return json;
  }

  void take(Json& finished) {
    const SeasonGame& game = games_[taken_++];
    season_.add(finished.set("file", game.file).set("game", game.number));
    if (sgf_file_) sgf_file_->write(format_sgf(annotated_tree(game.loaded, finished)));
    if (page_file_) page_.add_game(finished, season_.last_game());
    // As text, since a Json takes ten times the memory.
    if (options_.json) reviews_ += (reviews_.empty() ? "" : ",") + finished.dump();
    progress_ << taken_ << "/" << games_.size() << " " << describe_reviewed(season_.last_game())
              << std::endl;
  }

  void report() {
    const Json summary = season_.to_json();
    if (sgf_file_) sgf_file_->commit();
    if (page_file_) {
      page_file_->write(page_.html(summary, errors_));
      page_file_->commit();
    }
    if (options_.json) {
      console_.out << R"({"format":1,"games":[)" << reviews_ << R"(],"summary":)" << summary.dump()
                   << R"(,"errors":)" << Json::array_of(errors_).dump() << "}" << std::endl;
      return;
    }
    console_.out << season_text(summary);
    for (const std::string& error : errors_)
      console_.out << "Left out: " << shown_name(error) << '\n';
    if (sgf_file_) console_.out << "Annotated games: " << shown_name(options_.sgf) << '\n';
    if (page_file_) console_.out << "Page: " << shown_name(options_.html) << '\n';
    console_.out.flush();
  }

  const AnalyseOptions& options_;
  Console& console_;
  std::ostream& progress_;
  std::string settings_;
  std::optional<ReplacedFile> page_file_;
  std::optional<ReplacedFile> sgf_file_;
  std::vector<SeasonGame> games_;
  std::array<std::shared_ptr<const Network>, kRules.size()> networks_;
  std::vector<std::string> errors_;
  std::optional<ReviewStore> store_;
  std::size_t taken_ = 0;
  Season season_;
  SeasonPage page_;
  std::string reviews_;
};

}  // namespace

int review_season(const AnalyseOptions& options, Console& console) {
  if (options.operands.empty()) throw InputError("name the files or folders to review");
  if (!options.review_request({}).effort.has_limit()) {
    throw InputError("--time-ms: a review needs a limit of time, depth or nodes");
  }
  return SeasonRun(options, console).run();
}

}  // namespace fivefold
