define i8 @newer(i8 %x) {
  %r = or disjoint i8 %x, 1
  ret i8 %r
}
