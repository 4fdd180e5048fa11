// Answers the questions of bench/solver.ts with libdds, on one thread.
#include <cstdlib>
#include <ctime>
#include <dds/dll.h>
#include <iostream>
#include <sstream>
#include <string>
#include <sys/resource.h>

using std::string;

const int WEST = 3;
const int EVERY_CARD = 3;
const int ALWAYS_SEARCH = 1;

void check(int status) {
  if (status == RETURN_NO_FAULT) return;
  std::cerr << "libdds failed with status " << status << "\n";
  exit(1);
}

string table(const string& cards) {
  ddTableDealPBN deal{};
  cards.copy(deal.cards, sizeof deal.cards - 1);
  ddTableResults results;
  check(CalcDDtablePBN(deal, &results));
  string cells;
  for (const auto& strain : results.resTable)
    for (const int tricks : strain) cells += " " + std::to_string(tricks);
  return cells.substr(1);
}

string leads(char strain, const string& cards) {
  dealPBN deal{};
  deal.trump = string("SHDCN").find(strain);
  deal.first = WEST;
  cards.copy(deal.remainCards, sizeof deal.remainCards - 1);
  futureTricks found;
  check(SolveBoardPBN(deal, -1, EVERY_CARD, ALWAYS_SEARCH, &found, 0));
  string values;
  for (int suit = 0; suit < 4; suit++)
    for (int rank = 14; rank >= 2; rank--)
      for (int at = 0; at < found.cards; at++)
        if (found.suit[at] == suit && (found.rank[at] == rank || (found.equals[at] >> rank & 1)))
          values += " " + std::to_string(found.score[at]);
  return values.substr(1);
}

int main() {
  SetResources(0, 1);
  clock_t spent = 0;
  for (string line; getline(std::cin, line);) {
    std::istringstream questions(line);
    string answers;
    const clock_t start = clock();
    for (string question; getline(questions, question, ';');) {
      const string cards = question.substr(question.find(' ') + 1);
      const bool isTable = question.rfind("table", 0) == 0;
      answers += ",\"" + (isTable ? table(cards) : leads(question[0], cards)) + "\"";
    }
    spent += clock() - start;
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "{\"answers\":[" << answers.substr(1) << "],\"milliseconds\":" << 1000LL * spent / CLOCKS_PER_SEC
              << ",\"peakBytes\":" << 1024LL * usage.ru_maxrss << "}" << std::endl;
  }
}
