#include "tools/train/transfer.h"

#include <algorithm>
#include <map>
#include <memory>

#include "lines/line_table.h"

namespace fivefold {
namespace {

// The view's own shape, and the opponent's.
using ShapePair = std::pair<Shape, Shape>;

ShapePair shapes_of(const LineTable& table, Window window, Colour view) {
  return {table.shape(window, view), table.shape(window, other(view))};
}

// A slot that differs counts for more the nearer it is to the centre.
int distance_between(const Windows& windows, Window a, Window b) {
  int distance = 0;
  for (int offset = -kReach; offset <= kReach; ++offset) {
    if (offset != 0 && windows.slot(a, offset) != windows.slot(b, offset))
      distance += kReach + 1 - std::abs(offset);
  }
  return distance;
}

// Finds the freestyle window that stands in for one of another rule.
class StandIns {
 public:
  StandIns(Rule rule, Colour view) : table_(rule), view_(view) {
    for (int number = 0; number < freestyle_.windows().count(); ++number) {
      const auto window = static_cast<Window>(number);
      alike_[shapes_of(freestyle_, window, view)].push_back(window);
    }
  }

  const Windows& windows() const { return table_.windows(); }

  // The same stones may make other shapes under the rule, and the shapes matter more.
  int row_for(Window window) const {
    const Windows& inner_windows = freestyle_.windows();
    const Window inner = inner_windows.from_bits(windows().to_bits(window));
    const ShapePair shapes = shapes_of(table_, window, view_);
    const auto alike = alike_.find(shapes);
    if (alike == alike_.end() || shapes == shapes_of(freestyle_, inner, view_))
      return row_of(inner_windows, inner, view_);
    const Window nearest = std::ranges::min(alike->second, {}, [&](Window candidate) {
      return distance_between(inner_windows, inner, candidate);
    });
    return row_of(inner_windows, nearest, view_);
  }

 private:
  LineTable freestyle_{Rule::freestyle};
  LineTable table_;
  Colour view_;
  std::map<ShapePair, std::vector<Window>> alike_;
};

std::vector<std::int8_t> transferred_rows(const Family& freestyle, Rule rule, Colour view) {
  const auto stand_ins = std::make_unique<StandIns>(rule, view);
  const Windows& windows = stand_ins->windows();
  std::vector<std::int8_t> rows(std::size_t{kViewChannels} * windows.folded_count());
  for (int number = 0; number < windows.count(); ++number) {
    const auto window = static_cast<Window>(number);
    std::copy_n(&freestyle.rows[std::size_t{kViewChannels} * stand_ins->row_for(window)],
                kViewChannels, &rows[std::size_t{kViewChannels} * row_of(windows, window, view)]);
  }
  return rows;
}

}  // namespace

void transfer_freestyle(Weights& weights, Rule rule) {
  const Family freestyle = weights.families[family_of(Rule::freestyle, Colour::black)];
  for (const Colour view : kColours) {
    Family& family = weights.families[family_of(rule, view)];
    family = freestyle;
    family.rows = transferred_rows(freestyle, rule, view);
  }
  weights.scales[index_of(rule)] = weights.scales[index_of(Rule::freestyle)];
}

}  // namespace fivefold
