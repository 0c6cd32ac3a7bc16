# The Horus Heresy, 3rd edition.
system: sys-9fe4-1dc3-b7c2-73cf
