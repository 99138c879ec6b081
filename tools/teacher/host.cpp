#include "tools/teacher/host.h"

#include <cmath>
#include <future>
#include <iostream>
#include <string>
#include <utility>

#include "support/text_file.h"
#include "tools/teacher/game_pool.h"

namespace fivefold::teacher {

struct Lane {
  std::deque<GamePool> pools;
  std::vector<std::future<void>> work;
};

struct Host {
  Host(SearchSize search_size, std::uint64_t seed) : size(search_size), random(seed) {}

  SearchSize size;
  Random random;
  LineTables tables = make_line_tables();
  std::deque<Lane> lanes;
  std::filesystem::path folder;
  std::map<Rule, GameFileWriter> writers;
  std::vector<std::uint8_t> samples;
  Tally tally;
};

namespace {

void count_game(Tally& tally, const LabelledGame& game) {
  ++tally.games;
  if (!game.winner) ++tally.draws;
  for (const LabelledMove move : game.moves) {
    ++tally.moves;
    if (!move.has_label()) continue;
    ++tally.labels;
    if (std::abs(move.win_chance() - 0.5F) <= 0.4F) ++tally.open_labels;
    if (move.played() != move.best()) ++tally.wild_labels;
  }
}

void open_folder(Host& host, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  host.writers.clear();
  for (const Rule rule : kRules) {
    host.writers.try_emplace(rule,
                             folder / std::string(rule_name(rule)).append(kGameFileExtension));
  }
  host.folder = folder;
}

void gather(Host& host, Harvest& harvest) {
  for (const LabelledGame& game : harvest.games) {
    host.writers.at(game.rule).append(game);
    count_game(host.tally, game);
  }
  host.samples.insert(host.samples.end(), harvest.samples.begin(), harvest.samples.end());
  harvest.games.clear();
  harvest.samples.clear();
}

}  // namespace

Host* teacher_create(int candidates, int visits, std::uint64_t seed) {
  return std::make_unique<Host>(SearchSize{candidates, visits}, seed).release();
}

void teacher_destroy(Host* host) {
  const std::unique_ptr<Host> owner(host);
}

int teacher_add_lane(Host* host, int side, int threads, int rows_each, std::uint8_t* inputs,
                     const float* outputs) {
  Lane& lane = host->lanes.emplace_back();
  const std::size_t bytes = rows_each * input_bytes(side);
  const std::size_t floats = rows_each * output_floats(side);
  for (int i = 0; i < threads; ++i) {
    lane.pools.emplace_back(host->tables, side, host->size, host->random.next(),
                            std::span(inputs + i * bytes, bytes),
                            std::span(outputs + i * floats, floats));
  }
  return static_cast<int>(host->lanes.size()) - 1;
}

void teacher_start(Host* host, int lane) {
  for (GamePool& pool : host->lanes[lane].pools) {
    host->lanes[lane].work.push_back(std::async(std::launch::async, &GamePool::advance, &pool));
  }
}

std::int64_t teacher_finish(Host* host, int lane, const char* folder,
                            const std::uint8_t** samples) {
  try {
    for (std::future<void>& work : std::exchange(host->lanes[lane].work, {})) work.get();
    if (host->folder != to_path(folder)) open_folder(*host, to_path(folder));
    host->samples.clear();
    for (GamePool& pool : host->lanes[lane].pools) gather(*host, pool.harvest());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return -1;
  }
  *samples = host->samples.data();
  return static_cast<std::int64_t>(host->samples.size());
}

const Tally* teacher_tally(const Host* host) {
  return &host->tally;
}

}  // namespace fivefold::teacher
