# Trench Crusade.
system: sys-4f3d-c5c9-7df1-ad01
usual-limit: 700
