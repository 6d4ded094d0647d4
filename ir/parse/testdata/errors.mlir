"t.a"(%x) : (i1) -> () // error: 7: the value "%x" is not defined
// -----
%x = "t.a"() : () -> i1
"t.b"(%x) : (i2) -> () // error: 7: "%x" is used as i2 here, but is i1 elsewhere
// -----
"t.b"(%x#2) : (i1) -> () // error: 7: "%x" has no result number 2
%x:2 = "t.a"() : () -> (i1, i1)
// -----
%x, %x = "t.a"() : () -> (i1, i1) // error: 5: the value "%x" is defined twice
// -----
%x:3 = "t.a"() : () -> i1 // error: 8: the operation has 1 results, but 3 are named
// -----
"t.a"() : (i1) -> () // error: 11: the operation has 0 operands, but its type has 1
// -----
"t.a"()[^b] : () -> () // error: 9: the block "^b" is not defined in this region
// -----
"t.a"() ({ ^b: ^b: }) : () -> () // error: 16: the block "^b" is defined twice
// -----
func.func @f() // error: 1: convert the file with mlir-opt --mlir-print-op-generic
// -----
"t.a"() {a = #m} : () -> () // error: 14: the alias "#m" is not defined before this use
// -----
"t.a"() : () -> () loc(#l) // error: 24: the alias "#l" is never defined
// -----
"t.a"() : () -> () loc(#l) // error: 24: this attribute is not a location
#l = 1
// -----
!t = i1 !t = i2 // error: 9: the alias "!t" is defined twice
// -----
"t.a"() {a = "\q"} : () -> () // error: 15: unknown escape
// -----
"t.a"() {a = #d.x<(>)>} : () -> () // error: 20: expected ")" to balance
// -----
"t.a"() {a = dense<[1, 300]> : tensor<2xi8>} : () -> () // error: 24: 300 does not fit in i8
// -----
{-# dialect_resources: {builtin: {r: "0x03000000"}} #-} // error: 38: a power of two
// -----
"t.a"() {sym_name = "f"} : () -> ()
"t.b"() <{sym_name = "f"}> : () -> () // error: 1: "t.b" defines the symbol "f" again
// -----
%x = "t.a"() : () -> i1
module { "t.b"(%x) : (i1) -> () } // error: 10: isolated from above
// -----
"t.a"() ({
  "t.b"(%x) : (i1) -> () // error: 3: not defined in a region around it
}, {
  %x = "t.c"() : () -> i1
}) : () -> ()
// -----
"t.a"() ({
  "t.b"(%x) : (i1) -> () // error: 3: does not dominate it
  %x = "t.c"()[^b] : () -> i1
^b:
  "t.d"() : () -> ()
}) : () -> ()
// -----
"t.a"() ({ ^a: "t.b"()[^a] : () -> () }) : () -> () // error: 1: entry block has a predecessor
// -----
"t.a"() ({ ^a: ^b: "t.b"() : () -> () }) : () -> () // error: 1: an empty block
// -----
"t.a"() ({
  "t.b"()[^b] : () -> () // error: 3: must be the last operation of its block
  "t.c"() : () -> ()
^b:
  "t.d"() : () -> ()
}) : () -> ()
// -----
"builtin.module"() ({}) : () -> () // error: 1: must have one region of one block
// -----
module attributes {x} {} // error: 1: does not start with a dialect's
// -----
"t.a"() {v = dense<tensor<2xi8> : [5, 9]>} : () -> () // error: 20: found "tensor"
// -----
"t.a"() {v = sparse<[0], [all]> : tensor<1xi8>} : () -> () // error: 27: found "all"
// -----
"t.a"() {v = dense<[1.0, inf]> : tensor<2xf32>} : () -> () // error: 26: found "inf"
// -----
"t.a"() {v = 1e5} : () -> () // error: 14: found "1e5"
// -----
"t.a"() {v = 0xZZ} : () -> () // error: 14: found "0xZZ"
// -----
"t.a"() {v = 1.5.2} : () -> () // error: 14: found "1.5.2"
// -----
"t.a"() {v = [1 2.0e-3]} : () -> () // error: 17: found "2.0e-3"
// -----
"t.a"() {v = -1.5 : i8} : () -> () // error: 14: "-1.5" is not an integer
// -----
"t.a"() {v = -> i8} : () -> () // error: 14: found "->"
// -----
"t.a"() {v = %x-y} : () -> () // error: 14: found "%x-y"
// -----
"t.a"() {v = @1st} : () -> () // error: 14: found "@1st"
// -----
"t.a"() {v = 1 "a b"} : () -> () // error: 16: found "\"a b\""
// -----
"t.a"() {größe = 1} : () -> () // error: 10: found "größe"
// -----
"t.a"() {v = #1st} : () -> () // error: 14: the alias "#1st" is not defined
// -----
"t.a"() {v = affine_map<(i) -> (zähler)>} : () -> () // error: 33: "zähler" is not a declared
// -----
"t.a"() : () -> tensor<4x4f32> // error: 27: expected "x", found "f32"
// -----
"t.a"() : () -> tensor<4xfloat> // error: 26: found "float"
// -----
"t.a"(%1st) : (i1) -> () // error: 7: found "%1st"
// -----
"t.a"() {-# #-} // error: 9: found "{-#"
// -----
für.jedes // error: 1: "für.jedes" is not an operation
// -----
"t.a"(%x#99999999999) : (i1) -> () // error: 9: "#99999999999" is too large
