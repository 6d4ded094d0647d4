// The twins of the jobs in programs.go. Dialects and passes come through MLIR's C interface, whose headers
// compile in a fraction of the time.
#pragma once

#include "mlir-c/Dialect/Affine.h"
#include "mlir-c/Dialect/Arith.h"
#include "mlir-c/Dialect/ControlFlow.h"
#include "mlir-c/Dialect/Func.h"
#include "mlir-c/Dialect/GPU.h"
#include "mlir-c/Dialect/Math.h"
#include "mlir-c/Dialect/MemRef.h"
#include "mlir-c/Dialect/SCF.h"
#include "mlir-c/Dialect/Tensor.h"
#include "mlir-c/Pass.h"
#include "mlir-c/Transforms.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/Parser/Parser.h"
#include "trial.h"
#include "llvm/Support/ThreadPool.h"

// It also has gpu, without which MLIR refuses the mapping of an scf.forall.
inline mlir::DialectRegistry registryOf(const Plan &plan) {
  mlir::DialectRegistry registry;
  if (!plan.dialects) return registry;
  for (auto handle : {mlirGetDialectHandle__func__, mlirGetDialectHandle__arith__, mlirGetDialectHandle__math__,
                      mlirGetDialectHandle__cf__, mlirGetDialectHandle__scf__, mlirGetDialectHandle__memref__,
                      mlirGetDialectHandle__tensor__, mlirGetDialectHandle__affine__, mlirGetDialectHandle__gpu__})
    mlirDialectHandleInsertDialect(handle(), MlirDialectRegistry{&registry});
  return registry;
}

inline mlir::OwningOpRef<mlir::ModuleOp> readFile(mlir::MLIRContext *ctx, std::string_view text, bool verify) {
  return mlir::parseSourceString<mlir::ModuleOp>(llvm::StringRef(text).drop_back(), mlir::ParserConfig(ctx, verify));
}

// Whether a module has as many operations as the comment at the start of its text says.
inline bool hasItsOperations(mlir::Operation *op, std::string_view text) {
  long count = 0;
  if (op) op->walk([&](mlir::Operation *) { count++; });
  return count == std::atol(text.data() + 2);
}

// Verifies once before the passes, and once after them.
inline mlir::Operation *optimize(mlir::MLIRContext *ctx, std::string_view text) {
  mlir::Operation *op = readFile(ctx, text, true).release().getOperation();
  if (!op) return nullptr;
  const MlirPassManager passes = mlirPassManagerCreate(MlirContext{ctx});
  mlirPassManagerEnableVerifier(passes, false);
  const MlirOpPassManager inParallel = mlirPassManagerGetNestedUnder(passes, mlirStringRefCreateFromCString("any"));
  mlirOpPassManagerAddOwnedPass(inParallel, mlirCreateTransformsCanonicalizer());
  mlirOpPassManagerAddOwnedPass(inParallel, mlirCreateTransformsCSE());
  if (mlirLogicalResultIsFailure(mlirPassManagerRunOnOp(passes, MlirOperation{op}))) return nullptr;
  if (!mlirOperationVerify(MlirOperation{op})) return nullptr;
  llvm::raw_null_ostream nowhere;
  nowhere.SetBuffered();
  op->print(nowhere, mlir::OpPrintingFlags().assumeVerified());
  return op;
}

// Returns only if the kind is no job.
inline void runPrograms(std::string_view kind, const Plan &plan, bool serial) {
  using Threading = mlir::MLIRContext::Threading;
  if (kind != "program" && kind != "fresh" && kind != "opt") return;
  const mlir::DialectRegistry registry = registryOf(plan);
  const Threading threading = serial || plan.pool ? Threading::DISABLED : Threading::ENABLED;
  if (kind == "fresh")
    runTrial(
        plan,
        [&](const Stream &s, size_t i) {
          mlir::MLIRContext fresh(registry, threading);
          fresh.allowUnregisteredDialects();
          return hasItsOperations(readFile(&fresh, s.at(i), true).get(), s.at(i)) ? s.at(i).data() : nullptr;
        },
        [](const char *text, const Stream &, size_t) { return text != nullptr; });

  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(plan.pool));
  mlir::MLIRContext ctx(registry, threading);
  ctx.allowUnregisteredDialects();
  if (plan.pool && !serial) ctx.setThreadPool(pool);
  ctx.loadAllAvailableDialects(); // which threads that read side by side may not do
  if (kind == "opt")
    runTrial(
        plan, [&](const Stream &s, size_t i) { return optimize(&ctx, s.at(i)); },
        [](mlir::Operation *op, const Stream &, size_t) { return op != nullptr; });
  runTrial(
      plan, [&](const Stream &s, size_t i) { return readFile(&ctx, s.at(i), false).release().getOperation(); },
      [](mlir::Operation *op, const Stream &s, size_t i) { return hasItsOperations(op, s.at(i)); });
}
