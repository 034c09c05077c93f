{{ corehub.skill_mapping_table('trend') }}
