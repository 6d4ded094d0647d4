// MLIR's side of the benchmark: "peer KIND threads|serial" reads a plan from its
// standard input. Each kind makes the values of its Go twin.
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/MLIRContext.h"
#include "trial.h"

using namespace mlir;

// The twin of grid in affine.go.
template <class T> struct Grid {
  static constexpr uint32_t width = 1024;
  std::vector<T> columns, rows;

  template <class Child> Grid(uint32_t keys, Child child) {
    for (int64_t i = 0; i < width; i++) columns.push_back(child(0, i + 2));
    for (int64_t i = 0; i <= keys / width; i++) rows.push_back(child(1, i + 2));
  }
  T a(uint32_t key) const { return columns[key % width]; }
  T b(uint32_t key) const { return rows[key / width]; }
};

// runTrial for a kind whose keys are numbers.
template <class Make, class Holds> [[noreturn]] void runNumbered(const Plan &plan, Make make, Holds holds) {
  runTrial(
      plan, [&](const Stream &s, size_t i) { return make(s.keys[i]); },
      [&](auto h, const Stream &s, size_t i) { return holds(h, s.keys[i]); });
}

int main(int argc, char **argv) {
  if (argc != 3) fail("usage: peer KIND threads|serial");
  const std::string_view kind = argv[1];
  const Plan plan = readPlan();
  MLIRContext context;
  MLIRContext *ctx = &context;
  if (std::string_view(argv[2]) == "serial") ctx->disableMultithreading();

  if (kind == "string")
    runTrial(
        plan, [=](const Stream &s, size_t i) { return StringAttr::get(ctx, StringRef(s.at(i))); },
        [](StringAttr h, const Stream &s, size_t i) { return h.getValue() == StringRef(s.at(i)); });
  if (kind.starts_with("affine-")) {
    const Grid<AffineExpr> g(plan.keys, [=](int side, int64_t n) { return getAffineDimExpr(side, ctx) * n; });
    if (kind == "affine-sum")
      runNumbered(
          plan, [&](uint32_t k) { return g.a(k) + g.b(k); },
          [&](AffineExpr h, uint32_t k) {
            auto sum = cast<AffineBinaryOpExpr>(h);
            return sum.getLHS() == g.a(k) && sum.getRHS() == g.b(k);
          });
    runNumbered(
        plan, [&](uint32_t k) { return AffineMap::get(2, 0, {g.a(k), g.b(k)}, ctx); },
        [&](AffineMap h, uint32_t k) { return h.getResult(0) == g.a(k) && h.getResult(1) == g.b(k); });
  }
  fail("unknown kind");
}
