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
