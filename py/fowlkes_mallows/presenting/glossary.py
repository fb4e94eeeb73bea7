"""Each score's public key, its name and its meaning in one line."""

FROM_PAIRS = {
    "precision": (
        "Pair precision (Wallace)",
        "Of the pairs predicted together, the share that are.",
    ),
    "recall": (
        "Pair recall (Wallace)",
        "Of the pairs that belong together, the share that are kept.",
    ),
    "fmi": ("G-measure (FMI)", "The geometric mean of Wallace's two indices."),
    "f1": ("F-measure", "Their harmonic mean."),
    "informedness": ("Informedness", "Recall, corrected for chance."),
    "markedness": ("Markedness", "Precision, corrected for chance."),
    "mcc": ("Matthews correlation", "The G-measure, corrected for chance."),
    "kappa": ("Cohen's kappa = adjusted Rand", "Rand, rescaled so that chance gives 0."),
    "rand": ("Rand", "The share of all pairs on which the two sides agree."),
    "jaccard": ("Jaccard", "Of the pairs together on either side, the share together on both."),
    "adjusted_wallace_ref_to_pred": (
        "Adjusted Wallace, reference → predicted",
        "How far recall lies from its chance level towards 1.",
    ),
    "adjusted_wallace_pred_to_ref": (
        "Adjusted Wallace, predicted → reference",
        "How far precision lies from its chance level towards 1.",
    ),
}
FROM_ENTROPY = {
    "nmi": ("NMI", "Mutual information, as a share of the two sides' mean entropy."),
    "ami": ("AMI", "NMI, rescaled so that chance gives 0."),
    "homogeneity": ("Homogeneity", "1 when no predicted cluster mixes reference clusters."),
    "completeness": ("Completeness", "1 when no reference cluster is split."),
    "v_measure": ("V-measure", "The harmonic mean of homogeneity and completeness."),
}
