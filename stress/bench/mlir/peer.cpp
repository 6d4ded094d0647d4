// MLIR's side of the benchmark: "peer KIND threads|serial" reads a plan from its
// standard input. Each kind makes the values of its Go twin.
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/MLIRContext.h"
#include "trial.h"

using namespace mlir;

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
  fail("unknown kind");
}
