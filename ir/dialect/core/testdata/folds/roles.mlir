// A value with no role may be a symbol of affine.apply, but the counter that replaces it may not.
func.func @symbol_becomes_a_counter(%n: index) {
  %true = arith.constant true
  affine.for %i = 0 to %n {
    %x = scf.if %true -> index {
      scf.yield %i : index
    } else {
      scf.yield %n : index
    }
    %0 = affine.apply affine_map<()[s0, s1] -> (s0 * 2 + s1)>()[%x, %n]
    %1 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%n)[%x]
    "test.use"(%0, %1) : (index, index) -> ()
  }
  return
}
