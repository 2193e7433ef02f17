source: original
lone_companions: [r2, r4]
goals: [rally every companion, escape]
