// Lets bench/bidding.ts ask EPBot, by Edward Piwowar, for calls. Its library is the one argument.
// It reads lines of tab-separated fields, and answers each `call` with a line:
//   system SIDE TYPE | convention SIDE NAME VALUE | call SEAT SUITS DEALER VULNERABLE CALLS...
#include <algorithm>
#include <cstdlib>
#include <dlfcn.h>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

static void* library;

template <typename Answer = int, typename... Arguments>
Answer ask(const char* name, Arguments... arguments) {
  return reinterpret_cast<Answer (*)(Arguments...)>(dlsym(library, name))(arguments...);
}

int main(int, char** arguments) {
  library = dlopen(arguments[1], RTLD_NOW);
  if (!library) return std::cerr << dlerror() << "\n", 1;
  // A player for each seat, so that each is told only the calls made since its last turn.
  void* players[4];
  std::string hands[4];
  std::vector<int> heard[4];
  for (auto& player : players) ask("epbot_set_scoring", player = ask<void*>("epbot_create"), 1);

  for (std::string line; getline(std::cin, line);) {
    std::vector<std::string> fields;
    std::istringstream stream(line);
    for (std::string field; getline(stream, field, '\t');) fields.push_back(field);
    const auto number = [&](size_t at) { return atoi(fields[at].c_str()); };
    if (fields[0] != "call") {
      for (const auto player : players) {
        if (fields[0] == "system") ask("epbot_set_system_type", player, number(1), number(2));
        else if (ask("epbot_set_conventions", player, number(1), fields[2].c_str(), number(3)) < 0)
          return std::cerr << "EPBot refuses the convention " << fields[2] << "\n", 1;
      }
      continue;
    }

    const int seat = number(1), dealer = number(3);
    std::vector<int> calls;
    for (size_t at = 5; at < fields.size(); at++) calls.push_back(number(at));
    auto& known = heard[seat];
    const std::string hand = fields[2] + fields[3] + fields[4];
    const bool goesOn = hand == hands[seat] && known.size() < calls.size() &&
                        std::equal(known.begin(), known.end(), calls.begin());
    if (!goesOn) {
      std::replace(fields[2].begin(), fields[2].end(), '.', '\n');
      ask("epbot_new_hand", players[seat], seat, fields[2].c_str(), dealer, number(4), 0, 0);
      hands[seat] = hand;
      known.clear();
    }
    for (size_t at = known.size(); at < calls.size(); at++)
      ask("epbot_set_bid", players[seat], int(dealer + at) % 4, calls[at], "");
    known = calls;
    std::cout << ask("epbot_get_bid", players[seat]) << std::endl;
  }
}
