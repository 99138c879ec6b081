// Games with their variations, from files and to them.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "records/position_reader.h"
#include "support/json.h"

namespace fivefold {

std::string base64_of(std::string_view bytes);

// Hands a request's file to `read` with what the request says of it, and names it in any refusal.
using ServedFileReader = std::function<void(std::string bytes, const PositionRequest& wanted)>;
void read_served_file(const Json& request, std::string bytes, const ServedFileReader& read);

// Any file of games: one of them as a study, or with the key `flat` one or all as whole trees.
// Throws InputError.
Json read_to_json(const Json& request, std::string bytes);

// Either of those as SGF text, or with the key `to` as a file and what it could not hold.
Json write_to_json(const Json& request);

// What `fivefold convert` has written.
Json conversion_to_json(std::size_t games, const std::vector<std::string>& warnings);

}  // namespace fivefold
