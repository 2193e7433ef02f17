source: original
lone_companions: [r2, r4]
meeting_point: r3
goals: [rally every companion, escape]
