// The yardstick for bench/solver.ts. For each deal read, in PBN, it prints the milliseconds of CPU
// time that libdds took for the table on one thread, its peak kilobytes so far, and the twenty cells.
#include <cstdio>
#include <cstring>
#include <ctime>
#include <dds/dll.h>
#include <sys/resource.h>

int main() {
  SetResources(0, 1);
  ddTableDealPBN deal;
  while (fgets(deal.cards, sizeof deal.cards, stdin)) {
    deal.cards[strcspn(deal.cards, "\n")] = 0;
    ddTableResults table;
    const clock_t start = clock();
    if (CalcDDtablePBN(deal, &table) != RETURN_NO_FAULT) return 1;
    const double milliseconds = 1000.0 * (clock() - start) / CLOCKS_PER_SEC;
    rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%f %ld", milliseconds, usage.ru_maxrss);
    for (const auto& strain : table.resTable)
      for (const int tricks : strain) printf(" %d", tricks);
    printf("\n");
    fflush(stdout);
  }
}
