// MLIR's side of the benchmark: "peer KIND threads|serial" reads a plan from its
// standard input. Each kind makes the values of its Go twin.
#include "mlir/IR/AffineMap.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/MLIRContext.h"
#include "programs.h"
#include "trial.h"
#include <numeric>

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

// Each of these returns only if the kind is not one of its own.

void runAffine(std::string_view kind, const Plan &plan, MLIRContext *ctx) {
  if (!kind.starts_with("affine-")) return;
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

void runLists(std::string_view kind, const Plan &plan, MLIRContext *ctx) {
  auto integer = [=](int side, int64_t n) { return IntegerAttr::get(IntegerType::get(ctx, 32 << side), n); };
  if (kind == "array") {
    const Grid<Attribute> g(plan.keys, integer);
    runNumbered(
        plan, [&](uint32_t k) { return ArrayAttr::get(ctx, {g.a(k), g.b(k), g.a(k)}); },
        [&](ArrayAttr h, uint32_t k) { return h[2] == g.a(k) && h[1] == g.b(k); });
  }
  if (kind == "dictionary") {
    const Grid<Attribute> g(plan.keys, integer);
    const StringAttr first = StringAttr::get(ctx, "alignment"), second = StringAttr::get(ctx, "value");
    runNumbered(
        plan, [&](uint32_t k) { return DictionaryAttr::getWithSorted(ctx, {{first, g.a(k)}, {second, g.b(k)}}); },
        [&](DictionaryAttr h, uint32_t k) { return h.get(first) == g.a(k) && h.get(second) == g.b(k); });
  }
  if (kind == "fused-loc") {
    const Grid<Location> g(plan.keys, [=](int side, int64_t n) { return FileLineColLoc::get(ctx, "model", n, side); });
    runNumbered(
        plan, [&](uint32_t k) { return cast<FusedLoc>(FusedLoc::get(ctx, {g.a(k), g.b(k)})); },
        [&](FusedLoc h, uint32_t k) { return h.getLocations()[0] == g.a(k) && h.getLocations()[1] == g.b(k); });
  }
  if (kind == "function") {
    const Grid<Type> g(plan.keys, [=](int side, int64_t n) {
      return IntegerType::get(ctx, n, side ? IntegerType::Signed : IntegerType::Signless);
    });
    runNumbered(
        plan,
        [&](uint32_t k) {
          const Type types[] = {g.a(k), g.b(k)};
          return FunctionType::get(ctx, ArrayRef(types), ArrayRef(types, 1));
        },
        [&](FunctionType h, uint32_t k) { return h.getResult(0) == g.a(k) && h.getInput(1) == g.b(k); });
  }
}

void runScalars(std::string_view kind, const Plan &plan, MLIRContext *ctx) {
  const Type i64 = IntegerType::get(ctx, 64), element = kind == "tensor" ? Float32Type::get(ctx) : i64;
  const StringAttr file = StringAttr::get(ctx, "model");
  auto integer = [=](uint32_t k) { return IntegerAttr::get(i64, k); };
  auto place = [=](uint32_t k) { return FileLineColLoc::get(file, k / 64, k % 64); };
  auto tensor = [=](uint32_t k) { return RankedTensorType::get({k / 64, k % 64}, element); };
  if (kind == "string" || kind == "string-attr")
    runTrial(
        plan, [=](const Stream &s, size_t i) { return StringAttr::get(ctx, StringRef(s.at(i))); },
        [](StringAttr h, const Stream &s, size_t i) { return h.getValue() == StringRef(s.at(i)); });
  if (kind == "integer") runNumbered(plan, integer, [](IntegerAttr h, uint32_t k) { return h.getInt() == k; });
  if (kind == "file-loc")
    runNumbered(plan, place, [](FileLineColLoc h, uint32_t k) { return h.getLine() * 64 + h.getColumn() == k; });
  if (kind == "tensor")
    runNumbered(plan, tensor, [](RankedTensorType h, uint32_t k) { return h.getDimSize(0) * 64 + h.getDimSize(1) == k; });
  auto mixed = [=](uint32_t k) -> const void * {
    return k % 3 == 0 ? integer(k).getAsOpaquePointer()
           : k % 3 == 1 ? place(k).getAsOpaquePointer()
                        : tensor(k).getAsOpaquePointer();
  };
  if (kind == "mixed") runNumbered(plan, mixed, [](const void *h, uint32_t) { return h != nullptr; });
}

void runElements(std::string_view kind, const Plan &plan, MLIRContext *ctx) {
  if (kind == "dense") {
    const ShapedType type = RankedTensorType::get({4}, IntegerType::get(ctx, 32));
    runNumbered(
        plan, [=](uint32_t k) { return DenseElementsAttr::get(type, ArrayRef<uint32_t>{k, 1, 2, 3}); },
        [](DenseElementsAttr h, uint32_t k) { return h.getValues<uint32_t>()[0] == k; });
  }
  if (kind == "constant") {
    std::vector<int32_t> values((64 << 20) / 4);
    std::iota(values.begin(), values.end(), 0);
    const ShapedType type = RankedTensorType::get({int64_t(values.size())}, IntegerType::get(ctx, 32));
    runNumbered(
        plan, [&](uint32_t) { return DenseElementsAttr::get(type, ArrayRef(values)); },
        [&](DenseElementsAttr h, uint32_t) { return h.getValues<int32_t>()[values.size() - 1] == values.back(); });
  }
}

int main(int argc, char **argv) {
  if (argc != 3) fail("usage: peer KIND threads|serial");
  const Plan plan = readPlan();
  const bool serial = std::string_view(argv[2]) == "serial";
  runPrograms(argv[1], plan, serial);
  MLIRContext context;
  if (serial) context.disableMultithreading();
  for (auto run : {runAffine, runLists, runElements, runScalars}) run(argv[1], plan, &context);
  fail("unknown kind");
}
