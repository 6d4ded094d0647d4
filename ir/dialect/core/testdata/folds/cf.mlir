func.func @constant_conditions(%a: i32, %b: i32) -> i32 {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "holds"
  cf.cond_br %true, ^next(%a : i32), ^exit(%b : i32)
^next(%x: i32):
  cf.cond_br %false, ^exit(%b : i32), ^exit(%x : i32)
^exit(%y: i32):
  return %y : i32
}

func.func @equal_edges(%c: i1, %flag: i8, %a: i32) -> i32 {
  cf.cond_br %c, ^next(%a : i32), ^next(%a : i32)
^next(%x: i32):
  cf.switch %flag : i8, [default: ^exit(%x : i32), 1: ^exit(%x : i32)]
^exit(%y: i32):
  return %y : i32
}

func.func @switch_to_a_case(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^exit(%a : i32), 1: ^exit(%a : i32), 255: ^exit(%b : i32)]
^exit(%y: i32):
  return %y : i32
}

func.func @switch_to_the_default(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant 2 : i8
  cf.switch %flag : i8, [default: ^exit(%a : i32), 1: ^exit(%b : i32)]
^exit(%y: i32):
  return %y : i32
}

func.func @endless_loop() {
  %true = arith.constant true
  cf.br ^head
^head:
  "test.use"() : () -> ()
  cf.cond_br %true, ^latch, ^exit
^latch:
  cf.br ^head
^exit:
  return
}
