!matrix = !gpu.mma_matrix<16x8xf16, "AOp">

func.func private @load(index) -> !matrix

func.func @power(%base: f32 loc("base"), %n: i32) -> (f32, i32) attributes {my.note = #gpu<dim y>} {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %unit = arith.constant {my.mark} 1.0 : f32
  %result:2 = scf.for %i = %zero to %n step %one iter_args(%product = %unit, %sum = %zero) -> (f32, i32) : i32 {
    %next = arith.mulf %product, %base fastmath<nnan,ninf> : f32
    %total = arith.addi %sum, %i overflow<nsw> : i32
    scf.yield %next, %total : f32, i32
  }
  return %result#0, %result#1 : f32, i32
}

func.func @"nested loops"(%n: index, %flag: i1, %base: f32) -> f32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %x = "gpu.thread_id"() <{dimension = #gpu<dim x>}> : () -> index
  scf.for %i = %zero to %n step %one {
    scf.for %j = %i to %n step %one {
      %at = arith.muli %i, %j : index
      scf.if %flag {
        %tile = func.call @load(%at) : (index) -> !matrix
      }
    } {my.unroll = 4}
  }
  scf.for %i = %zero to %x step %one {
  }
  %count = "arith.constant"() <{value = 3 : i32}> : () -> i32
  %cube:2 = call @power(%base, %count) : (f32, i32) -> (f32, i32)
  %chosen = scf.if %flag -> f32 {
    scf.yield %cube#0 : f32
  } else {
    %twice = arith.addf %base, %base : f32
    scf.yield %twice : f32
  }
  return %chosen : f32
}

func.func @blocks(%flag: i1) -> tensor<2xi8> {
  %weights = arith.constant dense_resource<weights> : tensor<2xi8>
  "my.branch"(%flag)[^exit] : (i1) -> ()
^exit:
  return %weights : tensor<2xi8>
}

// The brace that follows this declaration does not start its body.
func.func private @last()

{-#
  dialect_resources: {builtin: {weights: "0x010000000102"}}
#-}
