"builtin.module"() ({
  "builtin.module"() <{sym_name = "g"}> ({
    "u.use"(%4) : (i32) -> ()
    %3 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.use"(%3, %4) : (i32, i32) -> ()
    %4 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.use"(%4) : (i32) -> ()
  }) : () -> ()
  "builtin.module"() ({
    %0 = "arith.subi"(%2, %2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    "u.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  }) : () -> ()
}) : () -> ()
