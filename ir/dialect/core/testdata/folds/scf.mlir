func.func @conditions(%a: i32, %b: i32) -> (i32, i32) {
  %true = arith.constant true
  %false = arith.constant false
  scf.if %false {
    "test.never"() : () -> ()
  }
  %0 = scf.if %true -> i32 {
    "test.once"() : () -> ()
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  %1 = scf.if %false -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %b : i32
  }
  return %0, %1 : i32, i32
}

func.func @index_switch(%a: i32, %b: i32) -> (i32, i32) {
  %c5 = arith.constant 5 : index
  %0 = scf.index_switch %c5 -> i32
  case 2 { scf.yield %a : i32 }
  case 5 { scf.yield %b : i32 }
  default { scf.yield %a : i32 }
  %1 = scf.index_switch %c5 -> i32
  case 2 { scf.yield %b : i32 }
  default { scf.yield %a : i32 }
  return %0, %1 : i32, i32
}

func.func @while_false_at_first(%a: i32) -> f32 {
  %false = arith.constant false
  %0 = scf.while (%go = %false, %x = %a) : (i1, i32) -> f32 {
    %y = "test.once"(%x) : (i32) -> f32
    scf.condition(%go) %y : f32
  } do {
  ^bb0(%y: f32):
    %next:2 = "test.never"(%y) : (f32) -> (i1, i32)
    scf.yield %next#0, %next#1 : i1, i32
  }
  return %0 : f32
}

func.func @execute_region(%c: i1, %a: i32, %b: i32) -> i32 {
  %0 = scf.execute_region -> i32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    %1 = scf.execute_region -> i32 {
      scf.yield %a : i32
    }
    scf.yield %1 : i32
  ^right:
    scf.yield %b : i32
  }
  return %0 : i32
}

func.func @no_round(%n: index, %step: index, %a: i32) -> (i32, i32, i32) {
  %c1 = arith.constant 1 : i8
  %c255 = arith.constant 255 : i8
  %0 = scf.for %i = %n to %n step %step iter_args(%x = %a) -> i32 {
    %y = "test.never"(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %1 = scf.for %i = %c1 to %c255 step %c1 iter_args(%x = %a) -> i32 : i8 {
    %y = "test.never"(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  %2 = scf.for unsigned %i = %c255 to %c1 step %c1 iter_args(%x = %a) -> i32 : i8 {
    %y = "test.never"(%x) : (i32) -> i32
    scf.yield %y : i32
  }
  return %0, %1, %2 : i32, i32, i32
}

func.func @one_round(%a: i32, %b: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : i8
  %c127 = arith.constant 127 : i8
  %c128 = arith.constant 128 : i8
  %0:2 = scf.for unsigned %i = %c127 to %c128 step %c2 iter_args(%x = %a, %y = %b) -> (i32, i32) : i8 {
    "test.once"(%i) : (i8) -> ()
    scf.yield %y, %x : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

func.func @alloca_in_a_scope_of_its_own() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %c1 step %c1 {
    memref.alloca_scope {
      %m = memref.alloca() : memref<f32>
      "test.once"(%m) : (memref<f32>) -> ()
    }
  }
  return
}

func.func @parallel(%n: index, %a: f32) -> (f32, f32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %0 = scf.parallel (%i, %j) = (%c1, %c3) to (%n, %c2) step (%c1, %c1) init (%a) -> f32 {
    %x = "test.never"() : () -> f32
    scf.reduce(%x : f32) {
    ^bb0(%l: f32, %r: f32):
      scf.reduce.return %r : f32
    }
  }
  %1 = scf.parallel (%i, %j) = (%c1, %c2) to (%c3, %c3) step (%c2, %c1) init (%a) -> f32 {
    %x = "test.once"(%i, %j) : (index, index) -> f32
    scf.reduce(%x : f32) {
    ^bb0(%l: f32, %r: f32):
      %sum = arith.addf %l, %r : f32
      scf.reduce.return %sum : f32
    }
  }
  return %0, %1 : f32, f32
}

func.func @forall(%n: index, %t: tensor<8xf32>, %part: tensor<2xf32>) -> tensor<8xf32> {
  %0 = scf.forall (%i, %j) in (%n, 0) shared_outs(%o = %t) -> tensor<8xf32> {
    "test.never"() : () -> ()
    scf.forall.in_parallel {}
  }
  %1 = scf.forall (%i) = (3) to (5) step (2) shared_outs(%o = %0) -> tensor<8xf32> {
    "test.once"(%o) : (tensor<8xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %o[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
      tensor.parallel_insert_slice %part into %o[0] [2] [1] : tensor<2xf32> into tensor<8xf32>
    }
  }
  return %1 : tensor<8xf32>
}
