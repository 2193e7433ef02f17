source: original
hand_size: [3]                                 #! data-type: but found a list
