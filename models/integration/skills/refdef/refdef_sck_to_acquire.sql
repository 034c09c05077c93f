{{ corehub.skill_mapping_table('acquire') }}
